package main

import (
	"fmt"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/invopop/jsonschema"
)

var generated = regexp.MustCompile(`(?s)<!-- schema:(\w+) -->.*?<!-- /schema -->`)

// fillPage writes, between each pair of marks, the fields of the type that they name and of those that it holds.
func fillPage(name string, types jsonschema.Definitions) error {
	text, err := os.ReadFile(name)
	if err != nil {
		return err
	}
	filled := generated.ReplaceAllStringFunc(string(text), func(block string) string {
		root := generated.FindStringSubmatch(block)[1]
		p := page{types: types, named: []string{root}}
		for done := 0; done < len(p.named); { // describing a type names more
			p.describe(p.named[done], done > 0)
			done++
		}
		return "<!-- schema:" + root + " -->\n" + p.String() + "\n<!-- /schema -->"
	})
	return os.WriteFile(name, []byte(filled), 0o644)
}

type page struct {
	strings.Builder
	types jsonschema.Definitions
	// named grows as fields refer to further types.
	named []string
}

func (p *page) describe(name string, withHeading bool) {
	schema := p.types[name]
	if schema.AnyOf != nil {
		p.WriteString("\n| Move | Meaning |\n|---|---|\n")
		for _, move := range schema.AnyOf {
			fmt.Fprintf(p, "| `%s` | %s |\n", move.Title, move.Description)
		}
		return
	}
	about, list, hasList := strings.Cut(schema.Description, "\n\n")
	if withHeading {
		fmt.Fprintf(p, "\n### %s\n\n%s\n", name, oneLine(about))
	}
	p.WriteString("\n")
	for field := schema.Properties.Oldest(); field != nil; field = field.Next() {
		values := p.typeOf(field.Value)
		if hasList && field.Key == "kind" {
			values = field.Value.Type // the list names them
		}
		optional := ""
		if schema.Required != nil && !slices.Contains(schema.Required, field.Key) {
			optional = "?"
		}
		// A field's comment begins with its name in Go, for which the key stands.
		_, meaning, _ := strings.Cut(oneLine(field.Value.Description), " ")
		p.WriteString(strings.TrimSpace(fmt.Sprintf("- `%s`%s (%s) %s", field.Key, optional, values, meaning)) + "\n")
	}
	if hasList {
		fmt.Fprintf(p, "\n```\n%s\n```\n", strings.ReplaceAll(list, "\t", ""))
	}
}

func (p *page) typeOf(schema *jsonschema.Schema) string {
	switch {
	case schema.Ref != "":
		name := path.Base(schema.Ref)
		if !slices.Contains(p.named, name) {
			p.named = append(p.named, name)
		}
		return fmt.Sprintf("[%s](#%s)", name, strings.ToLower(name))
	case len(schema.Examples) > 0:
		return "`" + strings.ReplaceAll(strings.Trim(fmt.Sprint(schema.Examples), "[]"), " ", "`, `") + "`"
	case schema.Items != nil:
		return "list of " + p.typeOf(schema.Items)
	case schema.AdditionalProperties != nil:
		return "map to " + p.typeOf(schema.AdditionalProperties)
	}
	return schema.Type
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
