package quint.engine.text;

/** A clause, the beat that it is mainly about, and the range of events that it covers. */
record Passage(Clause clause, Beat beat, int from, int to) {
  Passage extendedTo(int end) {
    return new Passage(clause, beat, from, end);
  }

  Sentence sentence(Voice voice, int first) {
    String text = clause.report(voice);
    boolean named = clause.player() != null && clause.player() != voice.you();
    return new Sentence(
        named ? text : Phrases.capitalized(text),
        first + from,
        first + to,
        beat.turn(),
        beat.active());
  }
}
