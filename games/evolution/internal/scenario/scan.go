package scenario

import (
	"slices"

	"github.com/goccy/go-yaml/scanner"
	"github.com/goccy/go-yaml/token"

	"github.com/playhall/playhall/games/evolution/internal/spelling"
)

// scan splits a text into each document's tokens. It refuses what would be
// costly to parse, before the parser sees it.
func scan(text string) ([]token.Tokens, *Error) {
	var (
		source    scanner.Scanner
		documents = []token.Tokens{nil}
		spent     budget
	)
	source.Init(text)
	for ended := false; !ended; {
		// A fault comes with an invalid token, which the parser reports with its line.
		tokens, err := source.Scan()
		ended = err != nil
		for _, t := range tokens {
			switch t.Type {
			case token.AnchorType, token.AliasType, token.MergeKeyType, token.TagType, token.DirectiveType, token.MappingKeyType:
				return nil, errorAt(t.Position.Line, "%s is not allowed: a scenario has no anchors, aliases, tags or directives", spelling.Quote(t.Value))
			case token.CommentType:
			case token.DocumentHeaderType, token.DocumentEndType:
				documents, spent = append(documents, nil), budget{tokens: spent.tokens}
			default:
				documents[len(documents)-1].Add(t)
			}
			if fault := spent.charge(t); fault != nil {
				return nil, fault
			}
		}
	}
	return slices.DeleteFunc(documents, func(tokens token.Tokens) bool { return len(tokens) == 0 }), nil
}

// budget is what the tokens so far have used of the limits.
type budget struct {
	tokens, keys, brackets int
	// columns are where the open blocks begin.
	columns []int
}

func (b *budget) charge(t *token.Token) *Error {
	b.tokens++
	keyBytes := 0
	switch t.Type {
	case token.SequenceStartType, token.MappingStartType:
		b.brackets++
	case token.SequenceEndType, token.MappingEndType:
		b.brackets = max(b.brackets-1, 0)
	case token.SequenceEntryType:
		b.openBlock(t)
	case token.MappingValueType:
		b.keys++
		if t.Prev != nil {
			keyBytes = len(t.Prev.Value)
		}
		if b.brackets == 0 && t.Prev != nil {
			b.openBlock(t.Prev)
		}
	default:
	}
	switch line := t.Position.Line; {
	case b.tokens > maxTokens:
		return errorAt(line, "the file has more than %d keys, values and marks", maxTokens)
	case b.keys > maxKeys:
		return errorAt(line, "a scenario has more than %d keys", maxKeys)
	case keyBytes > maxKeyBytes:
		return errorAt(line, "a key is longer than %d bytes", maxKeyBytes)
	case b.brackets+len(b.columns) > maxDepth:
		return errorAt(line, "lists and mappings are nested more than %d deep", maxDepth)
	}
	return nil
}

func (b *budget) openBlock(t *token.Token) {
	for len(b.columns) > 0 && b.columns[len(b.columns)-1] >= t.Position.Column {
		b.columns = b.columns[:len(b.columns)-1]
	}
	b.columns = append(b.columns, t.Position.Column)
}
