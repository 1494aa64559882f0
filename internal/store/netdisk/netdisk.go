// Package netdisk tells whether a folder is on a network file system. Each system has its own Holds.
package netdisk
