package main

import "github.com/spf13/cobra"

func newServeCommand(shared *sharedFlags) *cobra.Command { return &cobra.Command{Use: "serve"} }
