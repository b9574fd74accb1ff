package quint.engine.internal.program;

/**
 * Which revision of the language's rules a game runs. Saves and peers of Quint 1.0 need the first;
 * {@link #isCorrected} is asked wherever the second differs.
 *
 * @param earliest the first that the pack can run. Quint 1.0 never ran one in format 2
 * @param latest the last revision that changed anything for this pack. A pack that no correction
 *     touches always runs the first, so that Quint 1.0 can open its games.
 */
public record Revision(int number, int earliest, int latest) {
  public static final int FIRST = 1;
  public static final int CURRENT = 2;

  public Revision {
    number = Math.max(earliest, Math.min(number, latest));
  }

  public boolean isCorrected() {
    return number > FIRST;
  }
}
