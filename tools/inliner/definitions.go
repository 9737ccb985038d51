package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"strings"
)

// A variable is a parameter or a field, with the text of its type.
type variable struct{ name, typeName string }

// A definition is a function or a method.
type definition struct {
	*ast.FuncDecl
	params []variable
	result string // its type, or ""
}

// expression gives what a definition returns if it does nothing else, or nil.
func (d *definition) expression() ast.Expr {
	if len(d.Body.List) == 1 {
		if only, ok := d.Body.List[0].(*ast.ReturnStmt); ok && len(only.Results) == 1 {
			return only.Results[0]
		}
	}
	return nil
}

// sources are the files of a package.
type sources struct {
	files *token.FileSet
	texts map[string][]byte
	// definitions are by receiver and name: "f.add", "m.write", ".headerOffset".
	definitions map[string]*definition
	fields      []variable // of fastPath
}

var receivers = map[string]string{"*fastPath": "f", "*Machine": "m"}

func readSources(folder string) (*sources, error) {
	s := &sources{files: token.NewFileSet(), texts: map[string][]byte{}, definitions: map[string]*definition{}}
	paths, err := filepath.Glob(filepath.Join(folder, "*.go"))
	if err != nil {
		return nil, err
	}
	for _, path := range paths {
		if strings.HasSuffix(path, "_test.go") || filepath.Base(path) == outputName {
			continue
		}
		if s.texts[path], err = os.ReadFile(path); err != nil {
			return nil, err
		}
		file, err := parser.ParseFile(s.files, path, s.texts[path], parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		ast.Inspect(file, s.declare)
	}
	return s, nil
}

func (s *sources) declare(node ast.Node) (lookInside bool) {
	switch node := node.(type) {
	case *ast.TypeSpec:
		if record, ok := node.Type.(*ast.StructType); ok && node.Name.Name == "fastPath" {
			s.fields = s.variables(record.Fields)
		}
	case *ast.FuncDecl:
		d := &definition{FuncDecl: node, params: s.variables(node.Type.Params)}
		if node.Type.Results != nil {
			d.result = s.text(node.Type.Results.List[0].Type)
		}
		if node.Recv == nil {
			s.definitions["."+node.Name.Name] = d
		} else if receiver := receivers[s.text(node.Recv.List[0].Type)]; receiver != "" {
			s.definitions[receiver+"."+node.Name.Name] = d
		}
	default:
		return true
	}
	return false
}

func (s *sources) variables(list *ast.FieldList) (variables []variable) {
	for _, field := range list.List {
		for _, name := range field.Names {
			variables = append(variables, variable{name.Name, s.text(field.Type)})
		}
	}
	return variables
}

func (s *sources) text(node ast.Node) string { return s.between(node.Pos(), node.End()) }

func (s *sources) between(from, to token.Pos) string {
	file := s.files.File(from)
	return string(s.texts[file.Name()][file.Offset(from):file.Offset(to)])
}

// callee gives the definition to paste in for a node, or nil if the node is no such call.
func (s *sources) callee(node ast.Node) (*definition, []ast.Expr) {
	call, ok := node.(*ast.CallExpr)
	if !ok {
		return nil, nil
	}
	receiver, name, isSelector := strings.Cut(s.text(call.Fun), ".")
	var keys []string
	switch {
	case !isSelector:
		if d := s.definitions["."+receiver]; d != nil && len(d.Body.List) > 1 {
			return d, call.Args
		}
	case receiver == "f" || receiver == "m":
		keys = []string{"f.unchecked" + strings.ToUpper(name[:1]) + name[1:], receiver + "." + name, "m." + name}
	}
	for _, key := range keys {
		if d := s.definitions[key]; d != nil {
			return d, call.Args
		}
	}
	return nil, nil
}

// names sorts the identifiers of a definition into those that it declares and those from outside.
func (d *definition) names() (local, free map[string]bool) {
	local, free = map[string]bool{}, map[string]bool{}
	declare := func(names ...ast.Expr) {
		for _, name := range names {
			if name, ok := name.(*ast.Ident); ok {
				local[name.Name] = true
			}
		}
	}
	for _, param := range d.params {
		local[param.name] = true
	}
	var visit func(ast.Node) bool
	visit = func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.AssignStmt:
			if node.Tok == token.DEFINE {
				declare(node.Lhs...)
			}
		case *ast.RangeStmt:
			declare(node.Key, node.Value)
		case *ast.ValueSpec:
			for _, name := range node.Names {
				declare(name)
			}
		case *ast.SelectorExpr:
			ast.Inspect(node.X, visit)
			return false
		case *ast.Ident:
			free[node.Name] = free[node.Name] || !local[node.Name]
		}
		return true
	}
	ast.Inspect(d.Body, visit)
	return local, free
}
