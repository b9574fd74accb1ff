package quint.engine.internal;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import quint.engine.Answer;
import quint.engine.CardKind;
import quint.engine.PlayerId;
import quint.engine.Prompt;
import quint.engine.Refusal;
import quint.engine.internal.program.ChoiceStep;
import quint.engine.internal.program.Program;
import quint.engine.internal.program.ReadOnlyTable;

/** The part of the interpreter that holds the question which it waits at, and reads it out. */
public abstract sealed class OpenPrompt extends EventEmitter permits Interpreter {
  @Nullable ChoiceStep pending;

  /** The answers are so many cells on top of the stack. */
  int answerCount;

  int chooser;

  OpenPrompt(Program program, TableState table) {
    super(program, table);
  }

  OpenPrompt(OpenPrompt other, TableState table) {
    super(other, table);
  }

  public final int answerCount() {
    return answerCount;
  }

  @Override
  public final int chooser() {
    return chooser;
  }

  public final Prompt prompt() {
    ChoiceStep choice = pending();
    return new Prompt(
        PlayerId.of(chooser), choice.question(this), selfId(), answers(), choice.picked(this));
  }

  /** The prompt's answers, without the cost of wording its question. */
  public final List<Answer> answers() {
    ChoiceStep choice = pending();
    List<Answer> answers = new ArrayList<>();
    for (int at = firstOffered(); at < top(); at++) {
      answers.add(choice.answer(this, cell(at)));
    }
    return answers;
  }

  /** The step that asks the open prompt. */
  public final int pendingStep() {
    return pending().id();
  }

  public final ChoiceStep.Purpose purpose() {
    return pending().purpose();
  }

  /**
   * Whether the open prompt may have an option or a card of the supply, which places alone don't
   * tell.
   */
  public final boolean mayOfferMoreThanPlaces() {
    return !pending().offersOnlyPlaces();
  }

  /** One of the open prompt's answers, unless it is a card on the table. */
  public final @Nullable Answer answerUnlessACard(int index) {
    int cell = cell(firstOffered() + index);
    return pending().card(this, cell) >= 0 ? null : pending().answer(this, cell);
  }

  public final String question() {
    return pending().question(this);
  }

  final boolean isChoosingBlind() {
    ChoiceStep choice = pending();
    for (int at = firstOffered(); !table.catalog.isBasic() && at < top(); at++) {
      int card = choice.card(this, cell(at));
      if (card >= 0 && table.isFaceDown(card)) {
        return true;
      }
    }
    return choice.isBlind();
  }

  /** Where on the stack the cells of the open choice begin. */
  final int ownCells() {
    return pending().firstCell(this, firstOffered());
  }

  /** See {@link ReadOnlyTable#hasBeenShown}: a log names such a card even if it is picked blind. */
  final Answer logged(Answer answer) {
    if (answer instanceof Answer.Pick pick && pick.card().equals(CardKind.HIDDEN.id())) {
      int card = table.cardAt(pick.place());
      return table.hasBeenShown(card, chooser)
          ? new Answer.Pick(pick.place(), table.catalog.kind(table.kind(card)).id())
          : pick;
    }
    return answer;
  }

  /** The index of the answer that a log's event gives, or -1. */
  public final int indexOf(Answer answer) {
    return answers().stream().map(this::logged).toList().indexOf(answer);
  }

  final ChoiceStep pending() {
    if (pending == null) {
      throw new Refusal(
          table.result() == null ? "nothing is being asked" : "the game is already over");
    }
    return pending;
  }

  /** Whether one of the answers is this card. */
  final boolean offers(int card) {
    for (int at = firstOffered(); at < top(); at++) {
      if (pending().card(this, cell(at)) == card) {
        return true;
      }
    }
    return false;
  }

  final int firstOffered() {
    return top() - answerCount;
  }
}
