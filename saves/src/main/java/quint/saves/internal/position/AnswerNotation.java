package quint.saves.internal.position;

import static quint.engine.internal.Internals.INTERNALS;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import quint.effects.internal.yaml.Names;
import quint.effects.internal.yaml.Node;
import quint.engine.Answer;
import quint.engine.CardKind;
import quint.engine.Game;
import quint.engine.Pile;
import quint.engine.Place;
import quint.engine.Prompt;
import quint.engine.Table;
import quint.engine.Zone;
import quint.engine.internal.Interpreter;
import quint.engine.internal.program.Activated;

/**
 * The answers of one prompt as people write them: a number from 1, an option's label, {@code slot
 * 2}, or a card with as much of its place as tells it from the others.
 */
public final class AnswerNotation {
  private static final Pattern NUMBER = Pattern.compile("[+-]?[0-9]{1,9}");
  private static final int MOST_LISTED = 20;

  private final Game game;
  private final Prompt prompt;
  private final Table table;
  private final List<Answer> answers;

  /** The words for the prompt that a game waits at. */
  public AnswerNotation(Game game) {
    this.game = game;
    this.prompt = game.prompt();
    this.table = game.table();
    this.answers = prompt.answers();
  }

  /**
   * The index of the answer that is written here.
   *
   * @throws quint.effects.BadInput if it fits none, or several that differ
   */
  public int read(Node node) {
    List<Integer> fitting = fitting(node);
    if (fitting.isEmpty()) {
      throw node.error(
          "%s is not an answer here. %s A prompt that has only one answer takes none from this list."
              .formatted(Names.quote(node.text()), describe()));
    } else if (!areAlike(fitting)) {
      throw node.error(
          "%s could mean more than one answer. Write one of: %s."
              .formatted(Names.quote(node.text()), listed(fitting)));
    }
    return fitting.get(0);
  }

  /** Every answer that the words here could mean. */
  public List<Integer> fitting(Node node) {
    return fitting(node.text().strip(), node instanceof Node.Scalar scalar && scalar.quoted());
  }

  /** The shortest words that {@link #read} takes for this answer, as a YAML value. */
  public String write(int index) {
    if (answers.get(index) instanceof Answer.Amount amount) {
      return String.valueOf(amount.amount());
    }
    for (String words : spellings(answers.get(index))) {
      List<Integer> fitting = fitting(words, true);
      if (!fitting.isEmpty() && fitting.get(0) == index && areAlike(fitting)) {
        return Notation.yaml(words);
      }
    }
    return String.valueOf(index + 1);
  }

  /** Who is asked what, and the answers, in two sentences. */
  public String describe() {
    String source = prompt.source() == null ? "" : " by " + prompt.source();
    return "%s is asked \"%s\"%s. The answers are: %s."
        .formatted(prompt.chooser().id(), prompt.question(), source, listed(where(answer -> true)));
  }

  private String listed(List<Integer> indexes) {
    return indexes.stream().limit(MOST_LISTED).map(this::write).collect(Collectors.joining(", "))
        + (indexes.size() > MOST_LISTED ? ", ..." : "");
  }

  private List<String> spellings(Answer answer) {
    if (answer instanceof Answer.Pick pick) {
      Place place = pick.place();
      String whose = place.pile().holderId() + "'s ";
      String slot = whose + place.pile().name() + " slot " + (place.index() + 1);
      if (AnswerPhrase.isPlayer(pick, table)) {
        return List.of(place.pile().holderId());
      }
      return pick.card().equals(CardKind.HIDDEN.id())
          ? List.of(slot)
          : List.of(pick.card(), whose + pick.card(), pick.card() + " in " + slot);
    } else if (answer instanceof Answer.Slot slot) {
      String number = "slot " + (slot.place().index() + 1);
      Pile pile = slot.place().pile();
      boolean choosesAPile =
          answers.stream()
              .anyMatch(
                  other -> other instanceof Answer.Slot gap && !gap.place().pile().equals(pile));
      return choosesAPile
          ? List.of(pile.name(), pile.holderId() + "'s " + pile.name())
          : List.of(number, pile.holderId() + "'s " + number);
    } else if (answer instanceof Answer.Supply supply) {
      return List.of(supply.card(), supply.card() + " from the supply");
    }
    String label = ((Answer.Option) answer).label();
    boolean standard =
        List.of(Answer.Option.YES, Answer.Option.NO, Answer.Option.DONE).contains(answer);
    return standard ? List.of(label.toLowerCase(Locale.ROOT), label) : List.of(label);
  }

  private List<Integer> fitting(String typed, boolean quoted) {
    boolean isNumber = NUMBER.matcher(typed).matches();
    if (isNumber && answers.stream().anyMatch(Answer.Amount.class::isInstance)) {
      return where(new Answer.Amount(Integer.parseInt(typed))::equals);
    }
    boolean isIndex = isNumber && Character.isDigit(typed.charAt(0));
    List<Integer> labelled = labelled(typed::equals);
    if (isIndex && (!quoted || labelled.isEmpty())) {
      int index = Integer.parseInt(typed) - 1;
      return index >= 0 && index < answers.size() ? List.of(index) : List.of();
    }
    String normal = Names.normal(typed);
    // A program that rewrites YAML may turn yes and no into true and false.
    String truth = Map.of("true", "yes", "false", "no").getOrDefault(normal, normal);
    AnswerPhrase phrase = new AnswerPhrase(typed, prompt.chooser(), table);
    return Stream.<Supplier<List<Integer>>>of(
            () -> labelled,
            () ->
                labelled(
                    label ->
                        List.of(normal, truth, normal.replaceFirst("^player(?=[1-6]$)", "player-"))
                            .contains(Names.normal(label))),
            () -> where(phrase::namesThePlayerOf),
            () -> where(phrase::namesOnlyTheCardOf),
            () -> where(answer -> !isNumber && phrase.fits(answer)),
            () -> labelled(label -> Names.normal(label).startsWith(normal + "-")),
            () -> where(answer -> hasAbility(answer, normal)))
        .map(Supplier::get)
        .filter(found -> !found.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  /** Whether an answer is a card that can use an ability of this name now. */
  private boolean hasAbility(Answer answer, String name) {
    if (!(answer instanceof Answer.Pick pick) || !prompt.picked().isEmpty()) {
      return false;
    }
    List<Activated> named =
        INTERNALS
            .program(game.rules())
            .script(INTERNALS.state(table).catalog().indexOf(pick.card()))
            .abilities()
            .stream()
            .filter(ability -> Names.normal(ability.name()).equals(name))
            .toList();
    if (named.isEmpty()) {
      return false;
    }
    Interpreter trial = INTERNALS.interpreter(game.copy());
    return named.stream()
        .anyMatch(
            ability ->
                trial.allows(
                    ability.ability(),
                    prompt.chooser().ordinal(),
                    trial.table().cardAt(pick.place())));
  }

  /**
   * Gives the answer that is written here. An ability's name picks its card, and then the ability
   * if that is asked.
   */
  void give(Node node) {
    int index = read(node);
    boolean byAbility = hasAbility(answers.get(index), node.name());
    game.answer(index);
    if (byAbility
        && game.isWaiting()
        && game.prompt().picked().equals(List.of(((Answer.Pick) answers.get(index)).place()))) {
      new AnswerNotation(game)
          .labelled(label -> Names.normal(label).equals(node.name())).stream()
              .findFirst()
              .ifPresent(game::answer);
    }
  }

  private List<Integer> labelled(Predicate<String> test) {
    return where(answer -> answer instanceof Answer.Option option && test.test(option.label()));
  }

  private List<Integer> where(Predicate<Answer> test) {
    return IntStream.range(0, answers.size())
        .filter(at -> test.test(answers.get(at)))
        .boxed()
        .toList();
  }

  /** Equal cards in one collection are as good as each other, except on a board. */
  private boolean areAlike(List<Integer> indexes) {
    return indexes.stream().map(this::identity).distinct().count() == 1;
  }

  private String identity(int index) {
    if (answers.get(index) instanceof Answer.Pick pick
        && table.components().rule(pick.place().pile()).like() != Zone.BOARD
        && !pick.card().equals(CardKind.HIDDEN.id())) {
      return pick.place().pile() + " " + table.card(pick.place());
    }
    return String.valueOf(index);
  }
}
