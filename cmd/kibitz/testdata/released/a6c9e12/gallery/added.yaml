format: 1
title: Byrne-Fischer, 17...Be6
engine: Stockfish 15.1
depth: 16
previous:
  fen: r4rk1/pp2Bpbp/1qp3p1/8/2BP2b1/Q1n2N2/P4PPP/3RK2R w K - 0 16
  moves: Bc5 Rfe8+ Kf1
fen: r3r1k1/pp3pbp/1qp3p1/2B5/2BP2b1/Q1n2N2/P4PPP/3R1K1R b - - 3 17
moves:
  - move: Be6
    evidence:
      top: {cp: 257, line: Be6 Qxc3 Qxc5 dxc5 Bxc3 Bxe6 Rxe6 g3 Re7 h4 Bb4 Rc1 Rd8 Rc4 a5 h5 Rd1+ Kg2 Rxh1 Kxh1}
      second: {cp: -100, line: Nb5 Bxf7+ Kh8 Bxb6 Nxa3 Bc5 Nb5 Bxe8 Rxe8 a4 Nc3 Rc1 Nxa4 Bxa7}
      after: {cp: 193, line: Qxc3 Qxc5 dxc5 Bxc3 Bxe6 Rxe6 g3 b5 Kg2 Re2 Rd7 a5 Rhd1 Bb4 Rc1 Rxa2 Rc7}
      replied: {cp: 181, line: Qxc5 dxc5 Bxc3 Bxe6 Rxe6 g3 b5 Rd7 Rf6 Kg2 Rf5 Rb7 Rxc5 Rd1 a5 Rdd7}
      accepted: {cp: 467, line: Bxb6 Bxc4+ Kg1 Ne2+ Kf1 Nxd4+ Kg1 Ne2+ Kf1 Nf4+ Kg1 axb6 Qb4 Ne2+ Kf1 b5 g3 Bf8 Qd2 Nxg3+ Kg1 Nxh1 Kxh1 Be2 Ng5 Bxd1 Qxd1 Bh6 f4}
      previous: {cp: 223, line: Kf1 Be6 Qxc3 Qxc5 dxc5 Bxc3 Bxe6 Rxe6 g3 Bb4 Rd7 Bxc5 Rxb7 Rd8 Rb3 Rd1+ Kg2 Rxh1 Kxh1 Bxf2}
      threat: {cp: -404, line: Bxb6 Nxd1 Bc7 Re4 Bxf7+ Kh8 h3 Bxf3 gxf3 Rxd4 Bg3 Rd2}
      pass: {cp: 1107, line: Bxc4+ Kg1 Ne2+ Kf1 Nxd4+ Kg1 Ne2+ Kf1 Rad8 Bd6 Nc3+ Kg1 Nxd1 h3 Nxf2 Kh2 Nxh1 Bc5 Qb1 Qe3 Qxa2 Kxh1}
      glance: {cp: 183, line: Nb5}
      glance-second: {cp: 121, line: Nxd1 Bxb6 axb6}
      glance-third: {cp: 103, line: Bxf3 Bxb6 axb6 Qxc3 Bxd1}
      glance-played: {cp: -101, line: Be6 Qxc3}
