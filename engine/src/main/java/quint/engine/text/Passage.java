package quint.engine.text;

import quint.engine.Table;

/** A clause, the beat that it is mainly about, and the range of events that it covers. */
record Passage(Clause clause, Beat beat, int from, int to) {
  Passage extendedTo(int end) {
    return new Passage(clause, beat, from, end);
  }

  Sentence sentence(Voice voice) {
    Table table = beat.before();
    String text = clause.report(voice);
    boolean named = clause.player() != null && clause.player() != voice.you();
    return new Sentence(
        named ? text : Phrases.capitalized(text), from, to, table.turn(), table.active());
  }
}
