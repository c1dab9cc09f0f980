PGN     ?= fixtures/games/game-of-the-century.pgn
VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)
LINTER_VERSION := 2.12.2
LINTER  := bin/golangci-lint-$(LINTER_VERSION)/bin/golangci-lint
UI_TOOLS := internal/ui/node_modules/.package-lock.json
INSTALL := sh .ci/install

.PHONY: review build test race lint generate human bench soak mutate fuzz npm site dist

## review: review a game; PGN=file picks it, and ARGS=... adds flags
review: build
	@[ -n "$$KIBITZ_ENGINE" ] || $(INSTALL) stockfish
	@bin/kibitz review "$(PGN)" $(ARGS)

build:
	@CGO_ENABLED=0 go build -o bin/kibitz ./cmd/kibitz

## test: install what the tests need, and run them, the slowest first; GOTESTFLAGS=-race adds the race detector
test: $(UI_TOOLS)
	@$(INSTALL) stockfish pgn-extract parallel chromium ethereal-chess node npm $(if $(findstring -race,$(GOTESTFLAGS)),gcc)
	go test $(GOTESTFLAGS) ./internal/workbench ./internal/dev/acceptance ./cmd/kibitz ./internal/dev/npm ./...

## race: the race detector on the packages that start goroutines; in full on those that share chess engines and files
race:
	@$(INSTALL) gcc stockfish
	go test -race -vet=off -short ./internal/dev/acceptance ./cmd/kibitz ./engine ./golden ./internal/author/mutation ./internal/game/pgn ./internal/player/retry ./internal/author/suite ./internal/workbench
	go test -race -vet=off ./internal/search/analysis ./internal/search/uci ./internal/player/library ./internal/player/puzzle

## lint: lint the Go and the front end, and check the types of the front end's source
lint: $(LINTER) $(UI_TOOLS)
	GOOS=js GOARCH=wasm go vet ./cmd/kibitz-wasm
	$(LINTER) run ./...
	cd internal/ui && npm run --silent types && npm run --silent lint

$(UI_TOOLS): internal/ui/package-lock.json
	@$(INSTALL) node npm
	cd internal/ui && npm ci

# conda-forge's build saves minutes of compiling.
$(LINTER):
	micromamba create -q -y -p "$(CURDIR)/$(dir $(@D))" -c conda-forge golangci-lint=$(LINTER_VERSION) || \
		GOBIN="$(CURDIR)/$(@D)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$(LINTER_VERSION)

## generate: write the opening table, the bundles of the front end and the generated pages of the manual anew
generate: $(UI_TOOLS)
	go generate ./...
	go test ./cmd/kibitz -run TestGeneratedPagesAreCurrent -update

## human: train the models of human moves and of strength anew; it needs AVX2 to be quick, and to give the same bytes
PLAYERS ?= ../shared/corpus/players.pgn.gz
human:
	GOEXPERIMENT=simd go run ./predicates/human/internal/train "$(PLAYERS)" predicates/human/weights.bin
	go run ./predicates/human/internal/train/strength "$(PLAYERS)" predicates/human/strength/weights.bin

## bench: measure the figures of the manual; BENCH=regexp picks some
BENCH ?= .
bench:
	@$(INSTALL) stockfish pgn-extract ps
	go test ./internal/dev/bench -run '^$$' -bench '$(BENCH)' -benchtime 1x -timeout 0

## soak: judge 5,000 real games by every built-in rule set, under scripted evidence
soak:
	go test ./internal/dev/acceptance -run TestNoRuleFaultsInRealGames -soak 5000 -timeout 0

## mutate: hold the gallery to every built-in rule set, and its list of exceptions to being exact
mutate:
	go test ./internal/author/mutation -run TestTheGalleryHoldsTheBuiltinRules -all -timeout 0

## fuzz: fuzz each reader for FUZZTIME
FUZZTIME ?= 30s
fuzz:
	for package in ./predicates ./engine ./internal/game/pgn ./internal/search/uci; do \
		go test $$package -run '^$$' -fuzz Fuzz -fuzztime $(FUZZTIME) || exit 1; \
	done

## npm: write the npm package into dist/
npm: $(UI_TOOLS)
	@cd internal/ui && go run ./bundle "$(VERSION)" "$(CURDIR)/dist"

## site: build the example site in dist/site, and serve it
site: $(UI_TOOLS)
	@mkdir -p dist/site && cp docs/examples/site/* dist/site
	package=$$($(MAKE) -s npm) && cd dist/site && npm install --no-save "$$package" && npm run build && npm run serve

## dist: build the release archives and their checksums into dist/
dist:
	@$(INSTALL) zip
	rm -rf dist
	for os in linux darwin windows; do for arch in amd64 arm64; do \
		name=kibitz-$(VERSION)-$$os-$$arch && mkdir -p dist/$$name && cp README.md LICENSE dist/$$name && \
		CGO_ENABLED=0 GOOS=$$os GOARCH=$$arch go build -trimpath -ldflags '-s -w -X main.version=$(VERSION)' -o dist/$$name/ ./cmd/kibitz && \
		(cd dist && if [ $$os = windows ]; then zip -qr $$name.zip $$name; else tar -czf $$name.tar.gz $$name; fi && rm -r $$name) || exit 1; \
	done; done
	cd dist && { command -v sha256sum >/dev/null && sha256sum kibitz-* || shasum -a 256 kibitz-*; } > checksums.txt
