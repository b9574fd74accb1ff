package quint.presenter.internal;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import quint.engine.Answer;
import quint.engine.Card;
import quint.engine.Components;
import quint.engine.Game;
import quint.engine.PileRule;
import quint.engine.Place;
import quint.engine.Prompt;
import quint.engine.View;
import quint.engine.internal.Internals;
import quint.engine.internal.program.ChoiceStep;
import quint.engine.internal.program.TurnOptions;
import quint.engine.text.Narrator;
import quint.presenter.internal.view.Preview;
import quint.presenter.internal.view.Question;
import quint.presenter.internal.view.TableSnapshot;
import quint.presenter.internal.view.Underway;

/** The prompt that a person at this screen is being asked, and what they are pointing at. */
final class OpenQuestion {
  /** A lesson's words for a prompt, and the only answer that it accepts. */
  record Guidance(int answer, String instruction) {}

  private final View view;
  private final Prompt prompt;
  private final Narrator narrator;
  private final Question question;
  private final Map<Place, Integer> alternatives = new HashMap<>();
  private final Map<Integer, Preview> previews = new HashMap<>();
  private final Map<Place, List<Answer>> agreeing;
  private int pointed = -1;

  /**
   * {@code earlier} is the game before the last answer, if that can be taken back. {@code asking}
   * is the card for which the prompt asks, and {@code shown} the table on the screen.
   */
  OpenQuestion(
      int id,
      Game game,
      Optional<Game> earlier,
      Optional<Place> asking,
      TableSnapshot shown,
      Narrator narrator,
      Optional<Guidance> guidance) {
    this.narrator = narrator;
    view = game.view(game.askedPlayer());
    prompt = view.prompt();
    if (guidance.isEmpty() && (!prompt.picked().isEmpty() || asking.isPresent())) {
      earlier
          .filter(before -> before.table().equals(game.table()))
          .ifPresent(this::findAlternatives);
    }
    int yes = prompt.answers().indexOf(Answer.Option.YES);
    agreeing =
        yes >= 0 && guidance.filter(lesson -> lesson.answer() != yes).isEmpty()
            ? Aims.afterAgreeing(view, yes)
            : Map.of();
    List<String> labels = narrator.labels(view.table(), prompt, view.rules());
    boolean responds = isResponse(game);
    Optional<Underway> answered = shown.latest().filter(any -> responds);
    String text = narrator.question(view.table(), prompt);
    question =
        new Question(
            id,
            prompt.chooser(),
            guidance
                .map(Guidance::instruction)
                .orElse(
                    asking
                        .filter(card -> prompt.source() == null)
                        .map(card -> shown.card(card).kind().name())
                        .filter(name -> !text.contains(name))
                        .map(name -> name + ": " + text)
                        .orElse(text)),
            IntStream.range(0, labels.size())
                .mapToObj(index -> choice(index, labels.get(index)))
                .toList(),
            prompt.picked(),
            answered
                .map(Underway::card)
                .or(() -> asking)
                .map(shown::card)
                .or(() -> Optional.ofNullable(prompt.source()).map(this::printed))
                .or(
                    () ->
                        prompt.picked().stream().reduce((a, last) -> last).map(view.table()::card))
                .orElse(null),
            guidance.map(Guidance::answer).orElse(-1),
            responds,
            responds
                ? prompt.answers().indexOf(TurnOptions.PASS)
                : purpose(game) == ChoiceStep.Purpose.ACTION ? labels.size() - 1 : -1,
            asking.orElse(null),
            List.copyOf(agreeing.keySet()));
  }

  /** Whether a game waits for a player to respond or to pass. */
  static boolean isResponse(Game game) {
    return game.isWaiting() && purpose(game) == ChoiceStep.Purpose.RESPONSE;
  }

  static ChoiceStep.Purpose purpose(Game game) {
    return Internals.INTERNALS.interpreter(game).purpose();
  }

  /** The answers that pick a card and then aim it at a target, if a choice can lead to that. */
  Optional<List<Answer>> answersToAim(int choice, Place target) {
    return question.accepts(choice)
        ? Optional.ofNullable(Aims.of(view, choice).get(target))
        : Optional.empty();
  }

  /** Whether a card lies in a stack, where it can't be pointed at, rather than in a row. */
  static boolean isStacked(Components box, Place place) {
    return box.rule(place.pile()).look() == PileRule.Look.STACK;
  }

  /** The answers after a yes that pick a card, if that is what a yes leads to. */
  Optional<List<Answer>> answersToAgreeWith(Place card) {
    return Optional.ofNullable(agreeing.get(card));
  }

  View view() {
    return view;
  }

  List<Answer> answers() {
    return prompt.answers();
  }

  Question question() {
    return question;
  }

  /** The answer to the prompt before this one that picks this card instead. */
  Optional<Integer> alternative(Place card) {
    return Optional.ofNullable(alternatives.get(card));
  }

  void pointAt(int choice) {
    pointed = choice;
  }

  Preview preview() {
    return pointed < 0 || pointed >= answers().size()
        ? Preview.NOTHING
        : previews.computeIfAbsent(pointed, choice -> Previews.of(view, choice, narrator));
  }

  private void findAlternatives(Game before) {
    List<Answer> answers = before.prompt().answers();
    for (int index = 0; index < answers.size(); index++) {
      if (answers.get(index) instanceof Answer.Pick pick
          && !isStacked(view.rules().components(), pick.place())) {
        alternatives.put(pick.place(), index);
      }
    }
  }

  private Question.Choice choice(int index, String label) {
    Answer answer = prompt.answers().get(index);
    if (answer instanceof Answer.Pick pick) {
      // A prompt can show its chooser cards that are face down on the table, as in a search.
      Card lying = view.table().card(pick.place());
      return new Question.Choice(
          isStacked(view.rules().components(), pick.place())
              ? Question.Kind.STACKED_CARD
              : Question.Kind.CARD,
          label,
          pick.place(),
          lying.isHidden() ? printed(pick.card()) : lying,
          0);
    } else if (answer instanceof Answer.Slot slot) {
      return new Question.Choice(Question.Kind.SLOT, label, slot.place(), null, 0);
    } else if (answer instanceof Answer.Supply supply) {
      return new Question.Choice(Question.Kind.SUPPLY, label, null, printed(supply.card()), 0);
    } else if (answer instanceof Answer.Amount number) {
      return new Question.Choice(Question.Kind.NUMBER, label, null, null, number.amount());
    }
    return new Question.Choice(
        Question.Kind.OPTION, label, Previews.drawnFrom(view, index).orElse(null), null, 0);
  }

  private Card printed(String id) {
    return Card.of(view.rules().components().kind(id).orElseThrow());
  }
}
