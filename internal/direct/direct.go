// Package direct reads and writes TCP sockets without announcing each system call to Go's scheduler.
//
// Go's sockets never block, yet each call on one wakes the thread that watches for calls
// that do. A hall sleeps between messages, so it would pay for that wake-up with every one.
package direct
