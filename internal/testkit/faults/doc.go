// Package faults is the fault harness. It is all tests, and runs on Linux.
//
// Players play real games over real sockets against hall processes, and note
// every reply and every view, while a seeded schedule breaks things. When the
// last game is over, an audit compares their notes with the stored logs.
// docs/performance.md has the commands and the figures.
package faults
