package quint.client.internal.timeline;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import quint.effects.Pack;
import quint.engine.Player;
import quint.engine.Transcript;
import quint.engine.text.Narrator;
import quint.saves.SaveHeader;
import quint.saves.internal.GameFile;

/** A game made ready to be looked through. Making one replays and tells it all, so it is slow. */
final class Recording {
  private final Pack pack;
  private final Cast cast;
  private final Transcript transcript;
  private final @Nullable Player onlyViewer;
  private final List<Turn> turns;
  private final List<Decision> decisions;
  private final List<Entry> discreet;
  private final List<Entry> frank;

  private Recording(Pack pack, Cast cast, Transcript transcript, @Nullable Player onlyViewer) {
    this.pack = pack;
    this.cast = cast;
    this.transcript = transcript;
    this.onlyViewer = onlyViewer;
    this.turns = Turn.of(transcript);
    this.decisions = onlyViewer == null ? Decision.of(transcript) : List.of();
    Narrator narrator = cast.narrator();
    this.discreet = tell(viewer().map(narrator::viewedBy).orElseGet(narrator::inPublic));
    this.frank = onlyViewer == null ? tell(narrator) : discreet;
  }

  static Recording of(GameFile file) {
    return new Recording(
        file.pack(),
        file.header().map(Cast::of).orElse(Cast.NOBODY),
        file.secretTranscript(),
        file.onlyViewer().orElse(null));
  }

  static Recording of(SaveHeader seats, Transcript game) {
    SaveHeader.Network network = seats.network();
    return new Recording(
        seats.pack(),
        Cast.of(seats),
        game,
        network == null || game.table().winner() != null ? null : network.local());
  }

  static Recording ofPosition(Pack pack, Transcript game) {
    return new Recording(pack, Cast.NOBODY, game, null);
  }

  Pack pack() {
    return pack;
  }

  Cast cast() {
    return cast;
  }

  /** Hidden cards and the seed included, even if it {@link #isSecret}. */
  Transcript transcript() {
    return transcript;
  }

  /** The number of events. */
  int length() {
    return transcript.events().size();
  }

  /** Whether it is an unfinished network game, of which only one seat's view may be shown. */
  boolean isSecret() {
    return onlyViewer != null;
  }

  /** Whose hidden cards are shown without being asked for. */
  Optional<Player> viewer() {
    return Optional.ofNullable(onlyViewer).or(cast::you);
  }

  /** Who sits at the near side. */
  Player side() {
    return viewer().orElse(Player.PLAYER1);
  }

  List<Turn> turns() {
    return turns;
  }

  /** None if it {@link #isSecret}. */
  List<Decision> decisions() {
    return decisions;
  }

  List<Entry> entries(boolean revealed) {
    return revealed ? frank : discreet;
  }

  private List<Entry> tell(Narrator narrator) {
    return Entry.tell(
        turns,
        transcript.events(),
        turn -> turn.title() + (turn.number() == 0 ? "" : " · " + cast.name(turn.table().active())),
        narrator);
  }
}
