package quint.studio.internal.card;

import java.util.Collection;
import java.util.List;
import quint.effects.internal.words.English;

/** What can be wrong with a card that has too much on it. */
enum Misfit {
  NAME("the name of %s does not fit, and is cut short."),
  NUMBERS("the numbers, tags or attributes of %s do not all fit."),
  TEXT(
      "the text of %s does not fit, and is cut short. The rules sheet has it whole. To shorten it, give the card a \"text\"."),
  PICTURE("the text of %s is so long that it is small, and leaves no room for a picture."),
  REMINDERS(
      "the keywords of %s are printed without their reminders, which do not fit. The rules sheet has those.");

  private final String sentence;

  Misfit(String sentence) {
    this.sentence = sentence;
  }

  String warning(Collection<String> names) {
    return sentence.formatted(English.list(List.copyOf(names), ""));
  }
}
