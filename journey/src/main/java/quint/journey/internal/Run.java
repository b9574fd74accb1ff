package quint.journey.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.ai.Entrant;
import quint.effects.Deck;
import quint.effects.internal.words.English;
import quint.effects.internal.yaml.Names;
import quint.engine.CardKind;
import quint.engine.Dice;
import quint.engine.Refusal;

/**
 * How far one player has come on a journey. Immutable: each choice gives a new one. All of its luck
 * follows from its code.
 *
 * @param games those that are over, in order
 * @param rival who is being played, or was last. Null before the first game
 */
public record Run(
    Journey journey,
    RunCode code,
    Step step,
    List<Played> games,
    @Nullable Rival rival,
    Deck deck,
    List<Relic> relics) {
  private static final int CARDS_OFFERED = 3;

  /** What a run is waiting for, if it is not over. */
  public enum Step {
    MAP,
    GAME,
    REWARD,
    WON,
    LOST
  }

  /** A game that is over. A draw is not won. */
  public record Played(Rival rival, boolean won) {}

  /** What is left to luck. Each has dice of its own. */
  enum Luck {
    RELICS,
    CARDS,
    GAMES,
    WORDS,
    CHOICES
  }

  public Run {
    games = List.copyOf(games);
    relics = List.copyOf(relics);
  }

  public static Run begin(Journey journey, RunCode code) {
    return new Run(
        journey,
        code,
        Step.MAP,
        List.of(),
        null,
        journey.ranks().get(code.rank()).deck(),
        List.of());
  }

  public Journey.Rank rank() {
    return journey.ranks().get(code.rank());
  }

  /** How many stages have been passed, which is the index of the next. */
  public int stage() {
    return (int) games.stream().filter(Played::won).count();
  }

  /** How many are left. */
  public int lives() {
    return journey.lives() - (games.size() - stage());
  }

  /** Such as "2 candles left". */
  public String livesLeft() {
    return English.count(lives(), journey.story().life()) + " left";
  }

  public boolean isOver() {
    return step == Step.WON || step == Step.LOST;
  }

  /** The rivals of the next stage to whom a path leads from the last win. */
  public List<Rival> open() {
    Optional<Rival> beaten =
        games.stream().filter(Played::won).map(Played::rival).reduce((earlier, later) -> later);
    return journey.stages().stream()
        .skip(stage())
        .limit(1)
        .flatMap(stage -> stage.rivals().stream())
        .filter(each -> beaten.isEmpty() || beaten.get().next().contains(each.id()))
        .toList();
  }

  /** The relic that a rival guards in this run. The last stage has none, and relics may run out. */
  public Optional<Relic> relicOf(Rival guard) {
    List<Relic> dealt = new ArrayList<>(journey.relics());
    new Dice(seed(Luck.RELICS, 0)).shuffle(dealt);
    List<Rival> guards =
        journey.stages().stream()
            .limit(journey.stages().size() - 1L)
            .flatMap(stage -> stage.rivals().stream())
            .toList();
    int index = guards.indexOf(guard);
    return index < 0 ? Optional.empty() : dealt.stream().skip(index).findFirst();
  }

  /** How a rival plays at this run's rank. */
  public Entrant level(Rival of) {
    return of.levels().get(Math.min(code.rank(), of.levels().size() - 1));
  }

  /** What a rival says before a game, or nothing. */
  public String greeting(Rival of) {
    boolean again = games.contains(new Played(of, false)) && !of.says().again().isEmpty();
    return line(again ? of.says().again() : of.says().greeting(), of);
  }

  /** What the rival has said after the last game, or nothing. */
  public String parting() {
    if (games.isEmpty()) {
      return "";
    }
    Played last = games.get(games.size() - 1);
    return line(
        last.won() ? last.rival().says().losing() : last.rival().says().winning(), last.rival());
  }

  /**
   * What there is to pick from at {@link Step#REWARD}: cards, a relic, cards to drop, and nothing.
   */
  public List<Reward> rewards() {
    if (step != Step.REWARD || rival == null) {
      return List.of();
    }
    List<CardKind> cards = new ArrayList<>(journey.prizes(code.unlocked()));
    new Dice(seed(Luck.CARDS, rival.id().hashCode())).shuffle(cards);
    List<Reward> rewards = new ArrayList<>();
    if (deck.size() < journey.largestDeck()) {
      cards.stream().limit(CARDS_OFFERED).forEach(card -> rewards.add(new Reward.Take(card)));
    }
    relicOf(rival).ifPresent(relic -> rewards.add(new Reward.Keep(relic)));
    if (deck.size() > journey.smallestDeck()) {
      cards().stream().distinct().forEach(card -> rewards.add(new Reward.Drop(card)));
    }
    rewards.add(new Reward.Pass());
    return rewards;
  }

  /** Each card of the deck, by value and then by name. */
  public List<CardKind> cards() {
    return deck.cards().keySet().stream()
        .map(journey::card)
        .sorted(Comparator.comparingInt(CardKind::value).thenComparing(CardKind::name))
        .flatMap(card -> Collections.nCopies(deck.copies(card.id()), card).stream())
        .toList();
  }

  /** Sits down with one of the {@link #open} rivals. */
  public Run meet(Rival chosen) {
    if (step != Step.MAP || !open().contains(chosen)) {
      throw new Refusal("no path leads to " + chosen.name() + " just now");
    }
    return new Run(journey, code, Step.GAME, games, chosen, deck, relics);
  }

  /** The game that it waits for at {@link Step#GAME}. */
  public Fight fight() {
    return new Fight(this, opponent(), seed(Luck.GAMES, games.size()));
  }

  /** The run once that game is over. */
  public Run after(boolean won) {
    List<Played> more =
        Stream.concat(games.stream(), Stream.of(new Played(opponent(), won))).toList();
    Step next =
        won
            ? (stage() + 1 == journey.stages().size() ? Step.WON : Step.REWARD)
            : (lives() == 1 ? Step.LOST : Step.MAP);
    return new Run(journey, code, next, more, rival, deck, relics);
  }

  /** Picks one of the {@link #rewards}. */
  public Run take(Reward reward) {
    if (!rewards().contains(reward)) {
      throw new Refusal(Names.quote(reward.label()) + " is not on offer");
    }
    Deck changed = deck;
    List<Relic> kept = new ArrayList<>(relics);
    if (reward instanceof Reward.Take take) {
      changed = deck.with(take.card().id(), deck.copies(take.card().id()) + 1);
    } else if (reward instanceof Reward.Drop drop) {
      changed = deck.with(drop.card().id(), deck.copies(drop.card().id()) - 1);
    } else if (reward instanceof Reward.Keep keep) {
      kept.add(keep.relic());
    }
    return new Run(journey, code, Step.MAP, games, rival, changed, kept);
  }

  /** This run with another deck and other relics. */
  public Run having(Deck cards, List<Relic> kept) {
    return new Run(journey, code, step, games, rival, cards, kept);
  }

  long seed(Luck of, long which) {
    return Dice.key(Dice.key(code.seed(), of.ordinal()), which);
  }

  private Rival opponent() {
    if (step != Step.GAME || rival == null) {
      throw new Refusal("this run is not in a game");
    }
    return rival;
  }

  /** Lines come in turn from a random start, so that a second game gets another. */
  private String line(List<String> lines, Rival of) {
    long met = games.stream().filter(game -> game.rival().equals(of)).count();
    return lines.isEmpty()
        ? ""
        : lines.get(Math.floorMod(seed(Luck.WORDS, of.id().hashCode()) + met, lines.size()));
  }
}
