package quint.net;

import java.net.InetSocketAddress;
import java.util.Optional;
import quint.effects.Pack;
import quint.engine.Transcript;
import quint.saves.GameFile;

/**
 * What a host offers.
 *
 * @param bind port 0 picks a free one
 * @param chosen the first game, if the host picks it and the two sides don't deal it together
 * @param password empty for none
 * @param resumes whether to go on with a like game that was left unfinished with the same guest. A
 *     guest who is still in the middle of one always gets it back.
 */
public record Hosting(
    InetSocketAddress bind,
    Pack pack,
    Optional<Transcript> chosen,
    String password,
    boolean resumes) {
  /** A new game that anybody may join. */
  public static Hosting open(InetSocketAddress bind, Pack pack) {
    return new Hosting(bind, pack, Optional.empty(), "", false);
  }

  /** Whether a saved game is what this hosting would have begun. */
  boolean wouldResume(GameFile saved) {
    Transcript game = saved.secretTranscript();
    return resumes
        && saved.pack().files().equals(pack.files())
        && chosen
            .map(asked -> asked.seed() == game.seed() && asked.start().equals(game.start()))
            .orElse(true);
  }

  @Override
  public String toString() {
    return pack.name() + " at " + bind;
  }
}
