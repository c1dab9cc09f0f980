package main

import (
	"bufio"
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/kibitz/kibitz/predicates"
)

// fakeEngine is a chess engine that plays the first legal move and has no options.
// Its argument names a fault. With a second argument, a file, it has the fault only
// until that file exists, and creates it.
//
// As "slow" it stands in for Lc0: it never reaches a depth, and unless a search is for few
// nodes it answers only when it is stopped.
//
// It writes each "go" to the file FAKE_LOG.
func fakeEngine() {
	fault := os.Args[1]
	var position []string
	var unanswered string
	for commands := bufio.NewScanner(os.Stdin); commands.Scan(); {
		switch fields := strings.Fields(commands.Text()); fields[0] {
		case "uci":
			fmt.Printf("Fake, by nobody\nid name Fake %s\nuciok\n", os.Getenv("FAKE_VERSION"))
		case "isready":
			fmt.Println("readyok")
		case "ucinewgame":
			if fault == "never-loads" {
				fmt.Println("Loading weights")
				time.Sleep(time.Hour)
			}
		case "stop":
			if unanswered != "" {
				fakeSearch(fault, position, unanswered)
			}
			unanswered = ""
		case "position":
			position = fields
		case "go":
			if log, err := os.OpenFile(os.Getenv("FAKE_LOG"), os.O_CREATE|os.O_WRONLY|os.O_APPEND, 0o600); err == nil {
				fmt.Fprintln(log, commands.Text())
				_ = log.Close()
			}
			if nodes, _ := strconv.Atoi(fields[4]); fault == "slow" && nodes > 2000 {
				unanswered = commands.Text()
				continue
			}
			if len(os.Args) > 2 {
				marker, err := os.OpenFile(os.Args[2], os.O_CREATE|os.O_EXCL, 0o600)
				if err != nil {
					fault = "none"
				}
				_ = marker.Close()
			}
			fakeSearch(fault, position, commands.Text())
		}
	}
}

func fakeSearch(fault string, position []string, command string) {
	line, _ := predicates.ParseLine(strings.Join(position[2:8], " "), position[min(9, len(position)):]...)
	move := line.End().LegalMoves()[0].String()
	if _, only, ok := strings.Cut(command, "searchmoves "); ok && fault != "no-searchmoves" {
		move = strings.Fields(only)[0]
	}
	switch fault {
	case "crash":
		fmt.Println("info depth 1 score cp 999 pv", move)
		fmt.Fprintln(os.Stderr, "out of memory")
		os.Exit(1)
	case "hang":
		time.Sleep(time.Hour)
	case "hang-on-d4":
		if strings.Contains(position[2], "/3P4/") {
			_ = os.WriteFile(fmt.Sprint("hanging-", os.Getpid()), nil, 0o600)
			time.Sleep(time.Hour)
		}
	case "illegal":
		move = "a1h8"
	case "rubbish":
		fmt.Println("\x00\xff info score\ninfo depth x score cp y pv z\nbestmove", move)
		return
	}
	fmt.Printf("info depth 1 score cp 0 nodes 7 pv %s\nbestmove %s\n", move, move)
}
