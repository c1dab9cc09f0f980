package workbench

import (
	"context"
	"net/http"
	"slices"
	"strings"

	"github.com/kibitz/kibitz/internal/game/header"
	"github.com/kibitz/kibitz/internal/game/selection"
	"github.com/kibitz/kibitz/internal/player/stats"
)

// An identityRequest may give the user a name, or take one away.
type identityRequest struct {
	Add    string `json:"add"`
	Forget string `json:"forget"`
}

// An identity says who the user is, and who they may be.
type identity struct {
	Names []string `json:"names"`
	// Others are the further names that the most games have.
	Others []string `json:"others"`
}

// identify is the one way in which the pages change who the user is.
func (s *server) identify(ctx context.Context, w http.ResponseWriter, request identityRequest) (err error) {
	switch name := strings.TrimSpace(request.Add); {
	case name != "":
		err = s.Library.SetNames(ctx, []string{name}, true)
	case request.Add != "":
		err = badRequest("write a name as it stands in your games")
	case request.Forget != "":
		err = s.Library.SetNames(ctx, []string{request.Forget}, false)
	}
	if err != nil {
		return err
	}
	p, err := s.pick(ctx, gameFilter{})
	if err != nil {
		return err
	}
	return answer(w, identityOf(p))
}

func identityOf(p picking) identity {
	const mostOthers = 5
	games := map[string]int{}
	for _, game := range p.games {
		games[header.Known(game.Tags["White"])]++
		games[header.Known(game.Tags["Black"])]++
	}
	others := slices.DeleteFunc(stats.Commonest(games), func(name string) bool { return name == "" || p.IsOwn(header.Player{Name: name}) })
	return identity{append([]string{}, p.Names...), append([]string{}, others[:min(len(others), mostOthers)]...)}
}

// sides returns what finds the user's side of a game. Without a library they have none.
func (s *server) sides(ctx context.Context) (func(tags map[string]string) string, error) {
	filter, err := selection.Selection{}.Filter()
	if err == nil && s.Library != nil {
		filter.Names, err = s.Library.Names(ctx)
	}
	return filter.OwnSide, err
}
