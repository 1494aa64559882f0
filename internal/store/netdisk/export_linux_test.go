package netdisk

var Statfs = &statfs
