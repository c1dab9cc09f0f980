package header

import "strings"

// A Roster knows players again across games: by their FIDE id, or else by their whole name in
// any spelling. Its zero value is empty.
type Roster struct {
	players []Player
	byID    map[string]int32
	byName  map[string]int32
}

// Place returns a number for a player, counted from 0 in the order in which they first came.
func (r *Roster) Place(p Player) int {
	if r.byName == nil {
		r.byID, r.byName = map[string]int32{}, map[string]int32{}
	}
	names := keys(p.Name)
	place, isKnown := r.find(p, names)
	if !isKnown {
		place, r.players = int32(len(r.players)), append(r.players, Player{Name: strings.Clone(p.Name)})
	}
	known := &r.players[place]
	if known.FideID == "" && p.FideID != "" {
		known.FideID = strings.Clone(p.FideID)
		r.byID[known.FideID] = place
	}
	if len(p.Name) > len(known.Name) && !known.IsNamed(p.Name) { // the fuller name
		known.Name = strings.Clone(p.Name)
	}
	for _, name := range names {
		if _, isTaken := r.byName[name]; !isTaken {
			r.byName[name] = place
		}
	}
	return int(place)
}

func (r *Roster) find(p Player, names []string) (place int32, ok bool) {
	place, ok = r.byID[p.FideID]
	if ok {
		return place, true
	}
	for _, name := range names {
		place, ok = r.byName[name]
		if ok && (p.FideID == "" || r.players[place].FideID == "") {
			return place, true
		}
	}
	return 0, false
}

// Name is what the player with a number goes by. The second of one name also has their id.
func (r *Roster) Name(place int) string {
	p := r.players[place]
	if p.FideID != "" && int(r.byName[keys(p.Name)[0]]) != place {
		return p.Name + " (" + p.FideID + ")"
	}
	return p.Name
}
