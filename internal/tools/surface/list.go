// Package surface lists the module's public Go API, so that a test can compare it
// with api.txt, which has the names that the docs of releases have shown. It reads
// only syntax, and so takes milliseconds.
package surface

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// List gives a sorted line for each thing in a module that another module can
// rely on. A declaration that names a type of an internal package is an error.
func List(module fs.FS) (lines []string, err error) {
	err = fs.WalkDir(module, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || name == ".":
			return err
		case entry.IsDir() && isHidden(module, name):
			return fs.SkipDir
		case entry.IsDir() || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		text, err := fs.ReadFile(module, name)
		if err != nil {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, text, parser.SkipObjectResolution)
		if err != nil || file.Name.Name == "main" {
			return err
		}
		l := lister{file: file}
		l.declarations()
		if l.leak != "" {
			return fmt.Errorf("%s: the public API names the internal %s", name, l.leak)
		}
		for _, line := range l.lines {
			lines = append(lines, path.Dir(name)+": "+line)
		}
		return nil
	})
	slices.Sort(lines)
	return slices.Compact(lines), err
}

func isHidden(module fs.FS, folder string) bool {
	_, notAModule := fs.Stat(module, folder+"/go.mod")
	name := path.Base(folder)
	return notAModule == nil || name[0] == '.' || slices.Contains([]string{"internal", "testdata", "node_modules"}, name)
}

type lister struct {
	file  *ast.File
	lines []string
	leak  string
}

func (l *lister) add(words ...string) {
	l.lines = append(l.lines, strings.Join(slices.DeleteFunc(words, func(word string) bool { return word == "" }), " "))
}

func (l *lister) declarations() {
	for _, decl := range l.file.Decls {
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			l.function(decl)
		case *ast.GenDecl:
			for _, spec := range decl.Specs {
				switch spec := spec.(type) {
				case *ast.TypeSpec:
					l.namedType(spec)
				case *ast.ValueSpec:
					l.values(decl.Tok, spec)
				}
			}
		}
	}
}

func (l *lister) function(decl *ast.FuncDecl) {
	receiver := ""
	if decl.Recv != nil {
		receiver = "(" + types.ExprString(decl.Recv.List[0].Type) + ")"
	}
	if decl.Name.IsExported() && (receiver == "" || ast.IsExported(strings.TrimLeft(receiver, "(*"))) {
		l.add("func", receiver, decl.Name.Name+l.typeParameters(decl.Type.TypeParams)+l.signature(decl.Type))
	}
}

// values leaves out numbers, as limits and the protocol's version may rise.
func (l *lister) values(kind token.Token, spec *ast.ValueSpec) {
	for i, name := range spec.Names {
		if !name.IsExported() {
			continue
		}
		value := ""
		if i < len(spec.Values) && strings.HasPrefix(l.text(spec.Values[i]), `"`) {
			value = "= " + l.text(spec.Values[i])
		}
		l.add(kind.String(), name.Name, l.text(spec.Type), value)
	}
}

func (l *lister) namedType(spec *ast.TypeSpec) {
	if !spec.Name.IsExported() {
		return
	}
	name := spec.Name.Name + l.typeParameters(spec.TypeParams)
	switch body := spec.Type.(type) {
	case *ast.StructType:
		l.add("type", name, "struct")
		for _, field := range body.Fields.List {
			l.field(spec.Name.Name, field)
		}
	case *ast.InterfaceType:
		// One line names all the members, since a new one breaks those who implement it.
		var members []string
		for _, member := range body.Methods.List {
			if len(member.Names) == 0 {
				members = append(members, l.text(member.Type))
				continue
			}
			members = append(members, member.Names[0].Name)
			l.add("method", spec.Name.Name+"."+member.Names[0].Name+l.signature(member.Type.(*ast.FuncType)))
		}
		slices.Sort(members)
		l.add("type", name, "interface {", strings.Join(members, ", "), "}")
	default:
		l.add("type", name, l.text(body))
	}
}

func (l *lister) field(owner string, field *ast.Field) {
	tag := ""
	if field.Tag != nil {
		tag = field.Tag.Value
	}
	if len(field.Names) == 0 {
		l.add("field", owner, "embeds", l.text(field.Type), tag)
	}
	for _, name := range field.Names {
		if name.IsExported() {
			l.add("field", owner+"."+name.Name, l.text(field.Type), tag)
		}
	}
}

func (l *lister) typeParameters(list *ast.FieldList) string {
	if list == nil {
		return ""
	}
	return "[" + l.types(list) + "]"
}

func (l *lister) signature(function *ast.FuncType) string {
	text := "(" + l.types(function.Params) + ")"
	switch function.Results.NumFields() {
	case 0:
		return text
	case 1:
		return text + " " + l.types(function.Results)
	}
	return text + " (" + l.types(function.Results) + ")"
}

// types leaves out parameters' names, which callers cannot rely on.
func (l *lister) types(list *ast.FieldList) string {
	var each []string
	for _, field := range list.List {
		each = append(each, slices.Repeat([]string{l.text(field.Type)}, max(1, len(field.Names)))...)
	}
	return strings.Join(each, ", ")
}

func (l *lister) text(expr ast.Expr) string {
	if expr == nil {
		return ""
	}
	ast.Inspect(expr, func(node ast.Node) bool {
		if selector, ok := node.(*ast.SelectorExpr); ok && l.isInternal(types.ExprString(selector.X)) {
			l.leak = types.ExprString(selector)
		}
		return true
	})
	if function, ok := expr.(*ast.FuncType); ok {
		return "func" + l.signature(function)
	}
	return types.ExprString(expr)
}

func (l *lister) isInternal(name string) bool {
	return slices.ContainsFunc(l.file.Imports, func(spec *ast.ImportSpec) bool {
		imported := strings.Trim(spec.Path.Value, `"`)
		called := path.Base(imported)
		if spec.Name != nil {
			called = spec.Name.Name
		}
		return called == name && strings.Contains(imported+"/", "/internal/")
	})
}
