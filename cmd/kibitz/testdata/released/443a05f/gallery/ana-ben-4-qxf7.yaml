format: 1
title: Ana-Ben, 4.Qxf7#
engine: Stockfish 15.1
depth: 16
tags:
  Black: Ben
  White: Ana
previous:
  fen: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1
  moves: e4 e5 Bc4 Nc6 Qh5 Nf6
fen: r1bqkb1r/pppp1ppp/2n2n2/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR w KQkq - 4 4
moves:
  - move: Qxf7#
    evidence:
      top: {mate: 1, line: Qxf7#}
      second: {cp: -178, line: Qd1 Nxe4 d3 Nf6 Bb3 d5 Nf3 Be6 O-O Bd6 Ba4 O-O Bxc6 bxc6}
      previous: {cp: -28, line: g6 Qf3 f5 d3 Nf6 Nc3 Nd4 Qd1 c6 Nf3 d5 exd5 cxd5 Bb3 Nxb3 axb3 d4 Nb5 Bd7 Na3}
      previous-played: {mate: 1, line: Nf6 Qxf7#}
      threat: {cp: -708, line: Nxh5 d3 Nd4 Bb3 d5 Nc3 dxe4 Nxe4 Nxb3 axb3 Bg4}
      glance: {mate: 1, line: Qxf7#}
      glance-second: {cp: 10, line: Bxf7+ Ke7}
      glance-third: {cp: -36, line: Qf3}
