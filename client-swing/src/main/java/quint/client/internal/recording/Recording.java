package quint.client.internal.recording;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import quint.effects.Pack;
import quint.engine.PlayerId;
import quint.engine.Transcript;
import quint.engine.text.Narrator;
import quint.presenter.internal.Lineup;
import quint.saves.SaveHeader;
import quint.saves.internal.GameFile;

/**
 * A game made ready to be looked through. Making one replays and narrates it all, so it is slow.
 *
 * @param transcript with hidden cards and the seed, even if the game {@link #isSecret}
 * @param decisions empty if it is secret
 * @param viewerLines the narration without what the {@link #viewer} has not seen
 */
public record Recording(
    Pack pack,
    Lineup players,
    Transcript transcript,
    @Nullable PlayerId onlyViewer,
    List<Turn> turns,
    List<Decision> decisions,
    List<TimelineLine> viewerLines,
    List<TimelineLine> fullLines) {
  private static Recording of(
      Pack pack, Lineup players, Transcript game, @Nullable PlayerId onlyViewer) {
    List<Turn> turns = Turn.of(game);
    Narrator narrator = players.narratorOnScreen();
    Optional<PlayerId> viewer = Optional.ofNullable(onlyViewer).or(players::you);
    Narrator limited = viewer.map(narrator::viewedBy).orElseGet(narrator::inPublic);
    List<TimelineLine> seen = TimelineLine.tell(turns, game, players, limited);
    if (onlyViewer != null) {
      return new Recording(pack, players, game, onlyViewer, turns, List.of(), seen, seen);
    }
    List<TimelineLine> full = TimelineLine.tell(turns, game, players, narrator);
    return new Recording(pack, players, game, null, turns, Decision.of(game), seen, full);
  }

  public static Recording of(GameFile file) {
    return of(
        file.pack(), Lineup.of(file), file.secretTranscript(), file.onlyViewer().orElse(null));
  }

  public static Recording of(SaveHeader seats, Transcript game) {
    SaveHeader.Network network = seats.network();
    PlayerId onlyViewer =
        network == null || game.table().result() != null ? null : network.localPlayer();
    return of(seats.pack(), Lineup.of(seats), game, onlyViewer);
  }

  public static Recording ofPosition(Pack pack, Transcript game) {
    return of(pack, Lineup.NOBODY, game, null);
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
  public Optional<PlayerId> viewer() {
    return Optional.ofNullable(onlyViewer).or(players::you);
  }

  /** Who sits at the near side. */
  public PlayerId side() {
    return viewer().orElse(PlayerId.PLAYER1);
  }

  public List<TimelineLine> lines(boolean revealed) {
    return revealed ? fullLines : viewerLines;
  }
}
