format: 1
title: Ana-Ben, 3...Nf6
engine: Stockfish 15.1
depth: 16
tags:
  Black: Ben
  White: Ana
previous:
  fen: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1
  moves: e4 e5 Bc4 Nc6 Qh5
fen: r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3
moves:
  - move: Nf6
    evidence:
      top: {cp: 28, line: g6 Qf3 f5 d3 Nf6 Nc3 Nd4 Qd1 c6 Nf3 d5 exd5 cxd5 Bb3 Nxb3 axb3 d4 Nb5 Bd7 Na3}
      second: {cp: 23, line: Qe7 Nc3 Nd4 Qd1 Nf6 Nf3 d6 O-O c6 h3 b5 Be2 g6 d3 Nxe2+ Nxe2 Bg7}
      played: {mate: -1, line: Nf6 Qxf7#}
      after: {mate: -1, line: Qxf7#}
      previous: {cp: -11, line: Nf3 Bc5 c3 Nf6 d4 exd4 e5 d5 Be2 Ne4 cxd4 Bb6 Nc3 f6 O-O fxe5 Nxe4 dxe4}
      previous-played: {cp: 19, line: Qh5 g6 Qf3 Nf6 Ne2 Bg7 d3 O-O h3 d5 exd5 Nb4 Bb3 Nbxd5 O-O c6}
      threat: {mate: -1, line: Qxf7#}
      pass: {cp: 720, line: Nxh5 Ne2 d5 Bb5 Qd6 O-O dxe4 Nbc3 a6 Ng3 axb5 Nxh5 Nd4 Ng3}
      glance: {cp: 31, line: g6 Qf3 Nf6 Nc3}
      glance-second: {cp: -19, line: Qe7}
      glance-third: {cp: -27, line: Qf6}
      glance-played: {mate: -1, line: Nf6 Qxf7#}
