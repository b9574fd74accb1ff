package quint.saves.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.effects.BadInput;
import quint.effects.Pack;
import quint.effects.Problem;
import quint.effects.internal.yaml.Node;
import quint.engine.Game;
import quint.engine.PlayerId;
import quint.engine.Prompt;
import quint.engine.Table;
import quint.engine.Transcript;
import quint.engine.internal.program.Revision;
import quint.saves.SaveHeader;
import quint.saves.internal.position.ParsedPosition;

/**
 * A position or a save that has been opened. While a network game is unfinished, its save shows
 * only what the local seat may see.
 */
public final class GameFile {
  private final Path path;
  private final ParsedPosition game;
  private final @Nullable SaveHeader header;

  private final List<String> notices;
  private final @Nullable Problem damage;
  private final int count;

  GameFile(
      Path path,
      ParsedPosition game,
      @Nullable SaveHeader header,
      List<String> notices,
      @Nullable Problem damage) {
    this.path = path;
    this.game = game;
    this.header = header;
    this.notices = List.copyOf(notices);
    this.damage = damage;
    this.count = game.transcript().events().size();
  }

  /** The same file with only its first events opened. Damage further on becomes a notice. */
  private GameFile(GameFile whole, int count) {
    this.path = whole.path;
    this.game = whole.game;
    this.header = whole.header;
    this.damage = whole.damage;
    this.notices =
        Stream.concat(whole.notices.stream(), whole.damage().map(Problem::headline).stream())
            .toList();
    this.count = count;
  }

  GameFile upTo(int at) {
    return new GameFile(this, at);
  }

  public Path path() {
    return path;
  }

  /** For a save, the pack inside it. */
  public Pack pack() {
    return game.pack();
  }

  /** A save's seats and network data. A position has none. */
  public Optional<SaveHeader> header() {
    return Optional.ofNullable(header);
  }

  /** A position's {@code puzzle:} section. */
  public Optional<Node> puzzle() {
    return game.puzzle();
  }

  /**
   * Whether it may have been made for the first revision of the rules, though it now runs a later
   * one.
   */
  public boolean mayBeOlder() {
    return !game.statesRevision() && game.pack().rules().revision() > Revision.FIRST;
  }

  /** What the user should be told, such as that a torn last line was dropped. */
  public List<String> notices() {
    return notices;
  }

  /** The first bad line of a save. The game stops before it. */
  public Optional<Problem> damage() {
    return Optional.ofNullable(damage);
  }

  /** How many events have been opened. */
  public int eventCount() {
    return count;
  }

  /** The only seat whose view may be shown, if this is an unfinished network game. */
  public Optional<PlayerId> onlyViewer() {
    return header()
        .map(SaveHeader::network)
        .filter(network -> game.transcript().table().result() == null)
        .map(SaveHeader.Network::localPlayer);
  }

  /**
   * The whole game, hidden cards and seed included.
   *
   * @throws BadInput if there is an {@link #onlyViewer}
   */
  public Transcript transcript() {
    if (onlyViewer().isPresent()) {
      throw new BadInput(
          Problem.in(
              path.toString(),
              "this network game is unfinished, and going further would show your opponent's cards."
                  + " Finish it first; until then, `quint show` gives your own view of it."));
    }
    return secretTranscript();
  }

  /** The whole game even if it has an {@link #onlyViewer}: to resume it, or to redact it. */
  public Transcript secretTranscript() {
    return game.transcript().upTo(count);
  }

  /** As {@link #transcript}, with the events that follow the opened ones too. */
  public Transcript wholeTranscript() {
    transcript();
    return game.transcript();
  }

  /** The table after the last opened event, as much of it as may be shown. */
  public Table table() {
    Table table = secretTranscript().table();
    return onlyViewer().map(table::seenBy).orElse(table);
  }

  /**
   * The prompt at this very table. None if the game is over, the rules change the table before they
   * ask, or it may not be shown.
   */
  public Optional<Prompt> pending() {
    Transcript opened = secretTranscript();
    Game next = opened.game();
    return next.isWaiting()
            && onlyViewer().orElse(next.askedPlayer()) == next.askedPlayer()
            && next.table().equals(opened.table())
        ? Optional.of(next.prompt())
        : Optional.empty();
  }

  /**
   * Where to save a game that goes on from here, given the file that the user asked for. That is
   * the same file, unless writing it would lose some of this one: then it is a new name beside it.
   */
  public Path saveTarget(Path wanted) {
    return !isWholeSave() && SaveNames.areSame(wanted, path) ? SaveNames.branchOf(wanted) : wanted;
  }

  public boolean isWholeSave() {
    return header != null && damage == null && count == game.transcript().events().size();
  }
}
