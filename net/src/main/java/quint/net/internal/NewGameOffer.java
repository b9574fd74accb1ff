package quint.net.internal;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import quint.effects.Deck;
import quint.effects.GameSetup;
import quint.effects.Pack;
import quint.effects.internal.PackParts;
import quint.engine.Refusal;
import quint.engine.Transcript;
import quint.net.internal.discovery.Announcement;
import quint.net.internal.protocol.SessionKeys;
import quint.saves.SaveHeader;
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
  /** Refuses a table that is not for two. */
  public NewGameOffer {
    requireTwo(pack);
  }

  /** The pack set up for two players if it can be, and else as it is. */
  public static Pack forTwo(Pack pack) {
    return pack.playerCounts().contains(2) ? pack.with(new GameSetup(2, Map.of())) : pack;
  }

  /**
   * Returns a pack that is set up for two.
   *
   * @throws Refusal if it is set up for any other number
   */
  public static Pack requireTwo(Pack pack) {
    int players = pack.rules().components().players().size();
    if (players != 2) {
      throw new Refusal(
          "a network game is for two players, and this game of "
              + pack.presentation().title()
              + " is for "
              + players
              + ". Play it on one machine instead.");
    }
    return pack;
  }

  /** A new game that anybody may join. */
  public static NewGameOffer open(Pack pack) {
    return new NewGameOffer(pack, Optional.empty(), "", false);
  }

  /** Whether the guest picks a deck. It can't once the chosen game has been dealt. */
  boolean letsGuestPick() {
    return !pack.decks().isEmpty()
        && chosen
            .map(
                game ->
                    game.events().isEmpty()
                        && game.start().equals(pack.rules().components().unpacked()))
            .orElse(true);
  }

  /** A pack with the deck that its guest has picked for the first round. */
  static Pack withGuestsDeck(Pack pack, Deck deck) {
    return pack.with(GameSetup.ofDecks(List.of(pack.setup().decks().get(0), deck)));
  }

  Announcement announcement(String player) {
    return new Announcement(SessionKeys.id(), player, pack.name(), !password.isEmpty(), false);
  }

  /** Whether a saved game is what this offer would have begun. */
  boolean wouldResume(GameFile saved) {
    Transcript game = saved.secretTranscript();
    return resumes
        && PackParts.haveSameRules(
            saved.pack().files(), pack.underRevision(game.rules().revision()).files())
        && saved.pack().setup().options().equals(pack.setup().options())
        && hasHostsDeck(saved)
        && chosen
            .map(
                asked ->
                    asked.seed() == game.seed()
                        && (letsGuestPick()
                            ? game.start().turn() == 0
                            : asked.start().equals(game.start())))
            .orElse(true);
  }

  private boolean hasHostsDeck(GameFile saved) {
    return pack.decks().isEmpty()
        || saved
            .header()
            .map(SaveHeader::network)
            .filter(
                here ->
                    saved
                        .pack()
                        .setup()
                        .decks()
                        .get(here.localPlayer().ordinal())
                        .equals(pack.setup().decks().get(0)))
            .isPresent();
  }

  /** Leaves out the password. */
  @Override
  public String toString() {
    return pack.name();
  }
}
