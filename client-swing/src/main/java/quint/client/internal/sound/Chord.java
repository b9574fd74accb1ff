package quint.client.internal.sound;

/**
 * A triad, from which an accompaniment takes its notes.
 *
 * @param root in semitones above C
 */
record Chord(int root, boolean minor) {
  private static final String LETTERS = "c.d.ef.g.a.b";

  /** Reads a name such as {@code G}, {@code Dm} or {@code Bb}. */
  static Chord parse(String name) {
    if (!name.matches("[A-G][#b]?m?")) {
      throw new IllegalArgumentException("not a chord: " + name);
    }
    return new Chord(semitones(name), name.endsWith("m"));
  }

  /**
   * The pitch of a note name such as {@code f#5}, or of a degree of this chord: 1, 3, 5, or their
   * octaves 8, 10 and 12.
   *
   * @param lowest the lowest pitch that the root may take
   */
  int pitch(String token, int lowest) {
    if (token.matches("[a-g][#b]?\\d")) {
      return semitones(token) + 12 * (token.charAt(token.length() - 1) - '0' + 1);
    }
    int third = minor ? 3 : 4;
    int interval =
        switch (token) {
          case "1" -> 0;
          case "3" -> third;
          case "5" -> 7;
          case "8" -> 12;
          case "10" -> 12 + third;
          case "12" -> 19;
          default -> throw new IllegalArgumentException("not a note or a degree: " + token);
        };
    return lowest + Math.floorMod(root - lowest, 12) + interval;
  }

  private static int semitones(String name) {
    int natural = LETTERS.indexOf(Character.toLowerCase(name.charAt(0)));
    return natural + (name.startsWith("#", 1) ? 1 : 0) - (name.startsWith("b", 1) ? 1 : 0);
  }
}
