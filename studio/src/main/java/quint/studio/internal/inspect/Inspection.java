package quint.studio.internal.inspect;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import quint.ai.Computer;
import quint.ai.Explanation;
import quint.ai.Level;
import quint.ai.Move;
import quint.ai.internal.Analyst;
import quint.ai.internal.Judgements;
import quint.effects.Pack;
import quint.engine.Game;
import quint.engine.PlayerId;
import quint.engine.Transcript;
import quint.engine.text.Narrator;
import quint.studio.internal.scenario.ScenarioText;

/** One decision of a game as one computer player makes it, and the tests that can be made of it. */
public final class Inspection {
  /** Who is asked about a seat that no computer has. */
  public static final Computer STAND_IN = new Computer(Level.CLASSIC, 0);

  private final Transcript game;
  private final Explanation explanation;
  private final boolean real;
  private final Narrator names;
  private @Nullable Analyst analyst;

  private Inspection(Transcript game, Explanation explanation, boolean real, Narrator names) {
    this.names = names;
    this.game = game;
    this.explanation = explanation;
    this.real = real;
  }

  /**
   * Makes the decision that a game waits for, or a finished game's last. It takes as long as it
   * did.
   *
   * @param seated the computer that has each seat; the classic one stands in where there is none
   * @param asked the computer to ask, given that one
   */
  public static Inspection of(
      Transcript game,
      Function<PlayerId, Optional<Computer>> seated,
      UnaryOperator<Computer> asked,
      Narrator names) {
    Function<PlayerId, Computer> computers =
        player -> asked.apply(seated.apply(player).orElse(STAND_IN));
    Predicate<PlayerId> isReal =
        player -> seated.apply(player).equals(Optional.of(computers.apply(player)));
    Game next = game.game();
    // Halfway through a turn, only the computer that began it has a plan to be following.
    Explanation explanation =
        next.isWaiting() && next.decision() > 0 && !isReal.test(next.askedPlayer())
            ? Explanation.of(
                next.view(next.askedPlayer()), computers.apply(next.askedPlayer()), names)
            : Explanation.forSeats(game, computers, names);
    return new Inspection(game, explanation, isReal.test(explanation.chooser()), names);
  }

  public Explanation explanation() {
    return explanation;
  }

  /**
   * What finds the reasons for the moves. It takes a moment to make. Empty if there is nothing to
   * choose.
   */
  public synchronized Optional<Analyst> analyst() {
    if (analyst == null && explanation.answer().isPresent()) {
      analyst = new Analyst(start().game().view(explanation.chooser()), explanation, names);
    }
    return Optional.ofNullable(analyst);
  }

  /** Whether the moves are in the order of a learned judgement, and not in that of their scores. */
  public boolean isRankedByLearning() {
    return Judgements.areUsedBy(explanation.computer().level(), game.rules());
  }

  /** What the scores mean, and whether the moves are ranked by them. */
  public String scoring() {
    return explanation.scoring()
        + (isRankedByLearning()
            ? " This level doesn't go by the scores: it ranks the moves by what it has learned of the game."
            : "");
  }

  /** Whether the computer is the one that has the seat, so that its pick is what it plays. */
  public boolean isReal() {
    return real;
  }

  /** The chosen move's answers that the game has had already. There must be a move to choose. */
  public List<Transcript.Decision> answersGiven() {
    Transcript settled = game.settled();
    int count = explanation.followed() + (settled.table().result() == null ? 0 : 1);
    if (count == 0) {
      return List.of();
    }
    List<Transcript.Decision> own =
        settled.decisions().stream()
            .filter(each -> each.chooser() == explanation.chooser())
            .toList();
    return own.subList(own.size() - count, own.size());
  }

  /** The game at the prompt where the moves' answers begin. */
  public Transcript start() {
    List<Transcript.Decision> given = answersGiven();
    return given.isEmpty() ? game.settled() : game.settled().upTo(given.get(0).at());
  }

  /** A scenario file in which this computer must make one of the moves, or must not. */
  public String scenario(Pack pack, Move move, boolean expected) {
    String name =
        "Turn %s: %s\"%s\""
            .formatted(explanation.table().turn(), expected ? "" : "never ", move.text());
    ScenarioText text = ScenarioText.standalone(name, pack);
    return expected
        ? text.must(start(), explanation.computer(), move.indexes())
        : text.mustNot(start(), explanation.computer(), move.indexes());
  }
}
