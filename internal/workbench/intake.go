package workbench

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"sync"

	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/game/pgn"
	"github.com/kibitz/kibitz/internal/game/sites"
	"github.com/kibitz/kibitz/internal/player/library"
)

// An intakeLine says how many games have come in, and why a download waits. The last has Taken or Error.
type intakeLine struct {
	Games   int    `json:"games"`
	Waiting string `json:"waiting,omitempty"`
	Taken   *taken `json:"taken,omitempty"`
	Error   string `json:"error,omitempty"`
}

type taken struct {
	Games []ref `json:"games"`
	// Added is what the library says of them, if they are there.
	Added string `json:"added,omitempty"`
	// Notes say which games are damaged, and what else was left out.
	Notes []string `json:"notes"`
}

// An intake follows games on their way in, and answers with its progress.
type intake struct {
	library.Intake
	out    *stream[intakeLine]
	packed []ref // those that go by their text, and are not in the library
	notes  []string
}

func newIntake(w http.ResponseWriter) *intake {
	in := &intake{out: streamTo[intakeLine](w)}
	in.OnCount = func() { in.out.send(intakeLine{Games: len(in.IDs)}) }
	return in
}

func (in *intake) damaged(err error) { in.notes = append(in.notes, err.Error()) }

// waiting has a download say what it waits for.
func (in *intake) waiting(ctx context.Context) context.Context {
	return sites.OnWait(ctx, func(message string) { in.out.send(intakeLine{Waiting: message}) })
}

// conclude sends the last line. What ended the work early is only a note if some games have come.
func (in *intake) conclude(stopped error, notes ...string) {
	t := taken{Games: in.packed, Notes: append([]string{}, slices.Concat(in.notes, notes, in.Notes())...)}
	if in.packed == nil {
		t.Games, t.Added = append([]ref{}, lists.Map(in.IDs, refTo)...), in.String()
	}
	if stopped != nil && len(t.Games) == 0 {
		in.out.send(intakeLine{Error: stopped.Error()})
		return
	} else if stopped != nil {
		t.Notes = append(t.Notes, stopped.Error())
	}
	in.out.send(intakeLine{Games: len(t.Games), Taken: &t})
}

// pack gives each game a ref that holds its text.
func (in *intake) pack(source io.Reader) error {
	plain, err := pgn.Decompress(source)
	if err != nil {
		return err
	}
	for reader := pgn.NewReader(http.MaxBytesReader(nil, io.NopCloser(plain), maxRequestBytes)); ; {
		game, err := reader.Next()
		switch _, isTooLarge := errors.AsType[*http.MaxBytesError](err); {
		case isTooLarge:
			return overLimit(maxRequestBytes)
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return err
		case game.Err != nil:
			in.damaged(game.Damage())
			continue
		case len(in.packed) == maxGames:
			return fmt.Errorf("only the first %d games are taken, since they do not go into the library", maxGames)
		}
		written, err := game.MarshalText()
		if err != nil {
			return err
		}
		in.packed = append(in.packed, packed(written))
	}
}

// takeFile takes the body as the command line would a file. With ?kept=no its games stay out of the library.
func (s *server) takeFile(w http.ResponseWriter, r *http.Request) {
	isKept, limit := s.Library != nil && r.URL.Query().Get("kept") != "no", int64(maxRequestBytes)
	if isKept {
		limit = maxFileBytes
	}
	s.postUpTo(limit, func(ctx context.Context, w http.ResponseWriter, body []byte) error {
		in := newIntake(w)
		if !isKept {
			in.conclude(in.pack(bytes.NewReader(body)))
			return nil
		}
		err := s.Library.AddAll(ctx, bytes.NewReader(body), &in.Intake, in.damaged)
		if _, isUnread := errors.AsType[library.ReadError](err); err != nil && !isUnread && len(in.IDs) == 0 {
			in.notes = []string{"the library could not keep the games: " + err.Error()} // which can be reviewed all the same
			err = in.pack(bytes.NewReader(body))
		}
		in.conclude(err)
		return nil
	})(w, r)
}

// takeFetched takes games as they come from a site. A player's leave out those that the user has removed.
func (s *server) takeFetched(ctx context.Context, w http.ResponseWriter, request fetchRequest) error {
	download, err := request.download(s.Sites)
	if err != nil {
		return err
	}
	in := newIntake(w)
	in.LeavesRemoved = request.Link == ""
	source, sink := io.Pipe()
	var notes []string
	var failed error
	var fetching sync.WaitGroup
	fetchCtx, stop := context.WithCancel(in.waiting(ctx))
	defer stop()
	fetching.Go(func() {
		notes, failed = download(fetchCtx, sink)
		sink.CloseWithError(failed)
	})
	if s.Library == nil {
		err = in.pack(source)
	} else {
		err = s.Library.AddAll(context.WithoutCancel(ctx), source, &in.Intake, in.damaged) // Cancel loses no game that has come
	}
	stop()
	source.Close()
	fetching.Wait()
	if errors.Is(err, pgn.ErrNoGame) {
		err = cmp.Or(failed, errors.New("the site has sent no game"))
	}
	in.conclude(err, notes...)
	return nil
}

type syncRequest struct {
	Site string `json:"site"`
	User string `json:"user"`
}

// takeSynced takes all of an account's games that the library lacks.
func (s *server) takeSynced(ctx context.Context, w http.ResponseWriter, request syncRequest) error {
	query := sites.Query{Site: request.Site, User: request.User}
	if err := query.Check(); err != nil {
		return badRequest("%w", err)
	}
	in := newIntake(w)
	notes, err := s.Library.Sync(in.waiting(ctx), s.Sites, library.SyncQuery{Query: query}, &in.Intake, in.damaged)
	in.conclude(err, notes...)
	return nil
}
