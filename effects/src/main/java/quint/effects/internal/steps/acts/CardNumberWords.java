package quint.effects.internal.steps.acts;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import quint.effects.internal.expression.Term;
import quint.effects.internal.expression.Variables;
import quint.effects.internal.words.ChoiceMention;
import quint.effects.internal.words.CounterName;
import quint.effects.internal.words.English;
import quint.engine.CardNumber;

/** Words for changing a card's constants, counters and keywords. */
final class CardNumberWords {
  private static final Pattern ALIKE =
      Pattern.compile("(give|put|remove) (.+?) ((?:to|on|from) .+)\n\\1 (.+?) \\3");

  private CardNumberWords() {}

  static String set(Variables.OfCards of, Term.Num value) {
    CardNumber number = of.number();
    String cards = cards(of);
    String name = name(number);
    boolean yes = value.text().equals("yes");
    if (!number.isYesOrNo()) {
      return value.is(0) && number.role() != CardNumber.Role.CONSTANT
          ? "remove all " + name + " from " + cards
          : "set the " + name + " of " + cards + " to " + value.text();
    } else if (!yes && !value.text().equals("no")) {
      return "make " + cards + " " + name + " or not, by " + value.text();
    } else if (number.role() == CardNumber.Role.KEYWORD) {
      return yes ? "give " + name + " to " + cards : "remove " + name + " from " + cards;
    }
    return "make " + cards + (yes ? " " : " no longer ") + name;
  }

  /** If it is {@code paid}, the amount is taken away. */
  static String change(Variables.OfCards of, Term.Num by, boolean paid) {
    boolean lowers = by.isNegative() != paid;
    String size = by.unsignedText();
    boolean plain =
        by.constant() != null || Term.Num.LETTERS.contains(ChoiceMention.byDefault(size));
    String name = name(of.number());
    String meaning =
        plain ? "" : by.counted() != null ? " for " + by.counted().each() : ", where X is " + size;
    String amount = plain ? size : by.counted() != null ? "1" : "X";
    if (of.number().role() != CardNumber.Role.COUNTER) {
      return "give " + (lowers ? "-" : "+") + amount + " " + name + " to " + cards(of) + meaning;
    }
    String counters = amount.equals("1") ? CounterName.amount(1, name) : amount + " " + name;
    return (lowers ? "remove " + counters + " from " : "put " + counters + " on ")
        + cards(of)
        + meaning;
  }

  private static String cards(Variables.OfCards of) {
    return of.cards().noun().eachOrByName();
  }

  private static String name(CardNumber number) {
    return number.role() == CardNumber.Role.KEYWORD ? number.name() : English.small(number.name());
  }

  /**
   * The clauses of one step, which say a shared verb and its cards once: "give +1 attack and +2
   * health to it".
   */
  static String together(List<String> clauses) {
    List<String> merged = new ArrayList<>();
    for (String clause : clauses) {
      int last = merged.size() - 1;
      Matcher both = ALIKE.matcher(last < 0 ? "" : merged.get(last) + "\n" + clause);
      if (both.matches()) {
        merged.set(last, both.replaceFirst("$1 $2 and $4 $3"));
      } else {
        merged.add(
            last >= 0
                    && merged.get(last).contains(English.THEM + " ")
                    && clause.matches("(gain|lose|pay) .*")
                ? English.ME + " " + clause
                : clause);
      }
    }
    return String.join(", and ", merged);
  }
}
