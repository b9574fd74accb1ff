package quint.web.internal.room;

/** A guest of a table, whether they are connected or not. The token lets them back in. */
record Member(int id, String name, String token, boolean host, int wins) {
  Member named(String other) {
    return new Member(id, other, token, host, wins);
  }

  Member asHost() {
    return new Member(id, name, token, true, wins);
  }

  Member withAWin() {
    return new Member(id, name, token, host, wins + 1);
  }
}
