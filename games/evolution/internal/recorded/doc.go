// Package recorded reads and plays cases in JSON Lines, for "evolution scenario trace": a position, moves
// with their chance, and the whole table after each. A case is one line, of up to 16 MiB:
//
//	{"id":"x","options":{"players":2,"decks":["base"]},
//	 "start":{"phase":"feeding","food":1,"seats":[
//	   {"animals":[{"id":"a1","traits":["carnivorous"]}]},{"animals":[{"id":"a2","traits":["running"]}]}]},
//	 "steps":[{"seat":0,"move":"attack a1 a2","chance":{"running":[true]},"list-legal":true}]}
//
// The start has the keys of a position in docs/evolution-scenarios.md, with "seats", and with Continents
// "banks" and "loose-shells". Names are spelt in full, other keys are ignored, pairs are listed at both
// ends, and all chance must be given. Moves are those that clients send, or "timeout" or "resign".
//
// Each case prints one line, with "error" if it could not go on:
//
//	{"id":…,"start":OUTCOME,"steps":[OUTCOME,…]}
//
// An outcome is {"ok":false,"reason":…} or {"ok":true,"state":…}, with "legal" after "list-legal".
// The state is a [Table].
package recorded
