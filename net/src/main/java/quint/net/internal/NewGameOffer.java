package quint.net.internal;

import java.util.Optional;
import quint.effects.Pack;
import quint.engine.Transcript;
import quint.net.internal.discovery.Announcement;
import quint.net.internal.protocol.SessionKeys;
import quint.saves.internal.GameFile;

/**
 * A new game, for whoever comes first.
 *
 * @param chosen the first game, if the host picks it and the two sides don't deal it together
 * @param password empty for none
 * @param resumes whether to go on with a like game that was left unfinished with the same guest. A
 *     guest who is still in the middle of one always gets it back.
 */
public record NewGameOffer(Pack pack, Optional<Transcript> chosen, String password, boolean resumes)
    implements Offer {
  /** A new game that anybody may join. */
  public static NewGameOffer open(Pack pack) {
    return new NewGameOffer(pack, Optional.empty(), "", false);
  }

  Announcement announcement(String player) {
    return new Announcement(SessionKeys.id(), player, pack.name(), !password.isEmpty(), false);
  }

  /** Whether a saved game is what this offer would have begun. */
  boolean wouldResume(GameFile saved) {
    Transcript game = saved.secretTranscript();
    return resumes
        && saved.pack().files().equals(pack.files())
        && chosen
            .map(asked -> asked.seed() == game.seed() && asked.start().equals(game.start()))
            .orElse(true);
  }

  /** Leaves out the password. */
  @Override
  public String toString() {
    return pack.name();
  }
}
