// Package acceptance tests the Go library as a whole, through its front door: with real games,
// real chess engines and a program outside the module.
package acceptance
