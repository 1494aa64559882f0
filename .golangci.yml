version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errorlint
    - gocritic
    - intrange
    - misspell
    - modernize
    - nilerr
    - nolintlint
    - revive
    - rowserrcheck
    - unconvert
    - usestdlibvars
    - usetesting
    - wastedassign
  settings:
    nolintlint:
      require-explanation: true
      require-specific: true
    depguard:
      rules:
        kit:
          files: ["${base-path}/game/**", "!**/example_test.go", "!**/fuzz_test.go"]
          allow: [github.com/playhall/playhall/game$, github.com/playhall/playhall/game/]
          list-mode: lax
          deny:
            - pkg: github.com/playhall/playhall
              desc: the kit is what all else is built on, so it imports none of it
        rules:
          files:
            - "${base-path}/games/**"
            - "!$test"
            # What joins a game to people and to the hall.
            - "!**/command/**"
            - "!**/terminal/**"
            - "!**/load/**"
            - "!**/simulate/**"
          allow:
            [
              github.com/playhall/playhall/game$,
              github.com/playhall/playhall/game/,
              github.com/playhall/playhall/games/,
            ]
          list-mode: lax
          deny:
            - pkg: github.com/playhall/playhall
              desc: rules know only the kit, so that bots, tests and any server can run them
        hall:
          files:
            - "${base-path}/internal/**"
            - "${base-path}/hall/**"
            - "${base-path}/client/**"
            - "${base-path}/protocol/**"
            - "!$test"
            - "!**/halltest/**"
          deny:
            - pkg: github.com/playhall/playhall/games/
              desc: the hall knows no game by name; only cmd/playhall lists them
        transport:
          files:
            - "${base-path}/internal/transport/**"
            - "!$test"
          deny:
            - pkg: github.com/playhall/playhall/internal/feature
              desc: features register with the router, so a new one changes no transport
            - pkg: github.com/playhall/playhall/internal/turn
              desc: rooms register with the router, as features do
            - pkg: github.com/playhall/playhall/internal/realtime
              desc: rooms register with the router, as features do
            - pkg: github.com/playhall/playhall/internal/cluster
              desc: a transport is the same on one node and on many
            - pkg: github.com/playhall/playhall/internal/store
              desc: a transport keeps nothing; take a small interface from the feature that does
        store:
          files:
            - "${base-path}/internal/store/**"
            - "!$test"
          deny:
            - pkg: github.com/playhall/playhall/internal/feature
              desc: a feature owns its SQL, and the store only runs it
            - pkg: github.com/playhall/playhall/internal/turn
              desc: the store keeps a room's log as bytes, whatever they mean
            - pkg: github.com/playhall/playhall/internal/realtime
              desc: the store knows nothing of running rooms
            - pkg: github.com/playhall/playhall/internal/cluster
              desc: the cluster owns the SQL of its leases
            - pkg: github.com/playhall/playhall/internal/transport
              desc: the store knows nothing of clients
        rooms:
          files:
            - "${base-path}/internal/turn/**"
            - "${base-path}/internal/realtime/**"
            - "!$test"
          deny:
            - pkg: github.com/playhall/playhall/internal/feature
              desc: features are built on rooms; declare what a room needs as an interface, and let hall pass it in
            - pkg: github.com/playhall/playhall/internal/cluster
              desc: the cluster stands in front of rooms, which are the same on one node and on many
        features:
          files:
            - "${base-path}/internal/feature/**"
            - "!$test"
          deny:
            - pkg: github.com/playhall/playhall/internal/cluster
              desc: a feature reaches other nodes only by the bus and the store
        testkit:
          files:
            - "$all"
            - "!$test"
            - "!${base-path}/internal/testkit/**"
            - "!**/storetest/**"
          deny:
            - pkg: github.com/playhall/playhall/internal/testkit
              desc: test support starts databases and servers, and must stay out of the binary
        chance:
          files: [$all]
          deny:
            - pkg: math/rand$
              desc: use math/rand/v2, whose generators can be seeded in full and saved
  exclusions:
    presets: [std-error-handling, common-false-positives]
    rules:
      - path: _test\.go
        linters: [errcheck, bodyclose]
      # Public packages document every name; inside, a name that explains itself is enough.
      - path: (^|/)(internal|cmd|bench)/
        linters: [revive]
        text: "^exported: exported .* should have comment"

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
