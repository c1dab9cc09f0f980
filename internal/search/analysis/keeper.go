package analysis

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/kibitz/kibitz/internal/search/uci"
)

// A key is a digest of everything that changes a search's answer.
type key [16]byte

func keyOf(id identity, r uci.Request) key {
	digest := sha256.Sum256(fmt.Appendf(nil, "%s\n%s\n%s\n%s\n%s\n%d\n%d",
		id.name, id.settings, r.FEN, strings.Join(r.Moves, " "), strings.Join(r.Only, " "), r.Depth, r.Nodes))
	return key(digest[:len(key{})])
}

// after is the key of the same search with the hash kept from an earlier one.
func (k key) after(earlier key) key {
	digest := sha256.Sum256(append(earlier[:], k[:]...))
	return key(digest[:len(key{})])
}

// An entry is a finished search.
type entry struct {
	engineName string
	line       uci.Line
	nodes      int64
}

// A keeper holds finished searches, and the identities of programs by their stamps. What it cannot do is a miss.
type keeper interface {
	get(ctx context.Context, k key) (uci.Line, bool)
	put(ctx context.Context, k key, e entry)
	identity(ctx context.Context, stamp string) (identity, bool)
	remember(ctx context.Context, stamp string, id identity)
	forget(ctx context.Context, stamp string)
	distrust(cause error)
	close()
}

func keeperOf(config Config) keeper {
	if config.Store != nil {
		return storeKeeper{config.Store}
	}
	return fileKeeper(config)
}

// DefaultCache is the cache's file unless another is named: KIBITZ_CACHE, or
// else one in the user's cache folder.
func DefaultCache() (string, error) {
	if path := os.Getenv("KIBITZ_CACHE"); path != "" {
		return path, nil
	}
	dir, err := os.UserCacheDir()
	if err != nil {
		return "", fmt.Errorf("there is no folder for the cache: %w", err)
	}
	return filepath.Join(dir, "kibitz", "evidence.db"), nil
}

// A Store keeps short texts by their keys. It may forget any, and must be safe for concurrent use.
type Store interface {
	// Get gives "" for a key that it lacks.
	Get(ctx context.Context, key string) string
	Put(ctx context.Context, key, value string)
}

// A storeKeeper writes a search as "depth score isMate move move", under its key in hexadecimal. A damaged one is searched again.
type storeKeeper struct{ store Store }

func (s storeKeeper) get(ctx context.Context, k key) (line uci.Line, ok bool) {
	if s.store == nil {
		return line, false
	}
	value := s.store.Get(ctx, hex.EncodeToString(k[:]))
	fields := strings.Fields(value)
	if read, err := fmt.Sscan(value, &line.Depth, &line.Score, &line.IsMate); err == nil && len(fields) > read {
		line.Moves = fields[read:]
	}
	return line, line.Moves != nil
}

func (s storeKeeper) put(ctx context.Context, k key, e entry) {
	if l := e.line; s.store != nil {
		s.store.Put(ctx, hex.EncodeToString(k[:]), fmt.Sprintf("%d %d %t %s", l.Depth, l.Score, l.IsMate, strings.Join(l.Moves, " ")))
	}
}

func (storeKeeper) identity(context.Context, string) (identity, bool) { return identity{}, false }
func (storeKeeper) remember(context.Context, string, identity)        {}
func (storeKeeper) forget(context.Context, string)                    {}
func (storeKeeper) distrust(error)                                    {}
func (storeKeeper) close()                                            {}
