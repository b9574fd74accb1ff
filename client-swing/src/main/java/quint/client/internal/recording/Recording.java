package quint.client.internal.recording;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import quint.effects.Pack;
import quint.engine.Player;
import quint.engine.Transcript;
import quint.engine.text.Narrator;
import quint.presenter.internal.Lineup;
import quint.saves.SaveHeader;
import quint.saves.internal.GameFile;

/** A game made ready to be looked through. Making one replays and tells it all, so it is slow. */
public final class Recording {
  private final Pack pack;
  private final Lineup players;
  private final Transcript transcript;
  private final @Nullable Player onlyViewer;
  private final List<Turn> turns;
  private final List<Decision> decisions;
  private final List<TimelineLine> withSecrets;
  private final List<TimelineLine> inFull;

  private Recording(Pack pack, Lineup players, Transcript transcript, @Nullable Player onlyViewer) {
    this.pack = pack;
    this.players = players;
    this.transcript = transcript;
    this.onlyViewer = onlyViewer;
    this.turns = Turn.of(transcript);
    this.decisions = onlyViewer == null ? Decision.of(transcript) : List.of();
    Narrator narrator = players.narratorOnScreen();
    this.withSecrets = tell(viewer().map(narrator::viewedBy).orElseGet(narrator::inPublic));
    this.inFull = onlyViewer == null ? tell(narrator) : withSecrets;
  }

  public static Recording of(GameFile file) {
    return new Recording(
        file.pack(), Lineup.of(file), file.secretTranscript(), file.onlyViewer().orElse(null));
  }

  public static Recording of(SaveHeader seats, Transcript game) {
    SaveHeader.Network network = seats.network();
    return new Recording(
        seats.pack(),
        Lineup.of(seats),
        game,
        network == null || game.table().winner() != null ? null : network.local());
  }

  public static Recording ofPosition(Pack pack, Transcript game) {
    return new Recording(pack, Lineup.NOBODY, game, null);
  }

  public Pack pack() {
    return pack;
  }

  public Lineup players() {
    return players;
  }

  /** Hidden cards and the seed included, even if it {@link #isSecret}. */
  public Transcript transcript() {
    return transcript;
  }

  /** The number of events. */
  public int length() {
    return transcript.events().size();
  }

  /** Whether it is an unfinished network game, of which only one seat's view may be shown. */
  public boolean isSecret() {
    return onlyViewer != null;
  }

  /** Whose hidden cards are shown without being asked for. */
  public Optional<Player> viewer() {
    return Optional.ofNullable(onlyViewer).or(players::you);
  }

  /** Who sits at the near side. */
  public Player side() {
    return viewer().orElse(Player.PLAYER1);
  }

  public List<Turn> turns() {
    return turns;
  }

  /** None if it {@link #isSecret}. */
  public List<Decision> decisions() {
    return decisions;
  }

  public List<TimelineLine> lines(boolean revealed) {
    return revealed ? inFull : withSecrets;
  }

  private List<TimelineLine> tell(Narrator narrator) {
    return TimelineLine.tell(
        turns,
        transcript,
        turn -> turn.title() + (turn.number() == 0 ? "" : " · " + players.name(turn.active())),
        narrator);
  }
}
