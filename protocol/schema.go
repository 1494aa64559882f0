package protocol

import _ "embed"

//go:embed schema.json
var schema string

// Schema gives a JSON Schema (draft 2020-12) with each of this package's types
// under "$defs", by its name.
func Schema() string { return schema }
