package quint.client.internal.game;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import quint.client.internal.table.Spot;
import quint.engine.Answer;
import quint.engine.Prompt;

/** A prompt's answers, sorted by where they are offered: on the table, in the band or in a list. */
record AnswerPlaces(Map<Spot, Integer> spots, List<Integer> words, List<Integer> listed) {

  static AnswerPlaces of(Prompt prompt) {
    AnswerPlaces places =
        new AnswerPlaces(new LinkedHashMap<>(), new ArrayList<>(), new ArrayList<>());
    for (int index = 0; index < prompt.answers().size(); index++) {
      Answer answer = prompt.answers().get(index);
      Spot spot = spotOf(answer).orElse(null);
      if (spot instanceof Spot.Pile || answer instanceof Answer.Supply) {
        places.listed.add(index);
      } else if (spot != null) {
        places.spots.put(spot, index);
      } else {
        places.words.add(index);
      }
    }
    return places;
  }

  /** Where on the table an answer is, if it is there at all. */
  static Optional<Spot> spotOf(Answer answer) {
    if (answer instanceof Answer.Pick pick) {
      return Optional.of(Spot.of(pick.place()));
    }
    return answer instanceof Answer.Slot slot
        ? Optional.of(new Spot.Gap(slot.place()))
        : Optional.empty();
  }

  /** Whether some answers are the whole numbers from one to another, in order. */
  static boolean isRange(List<Answer> answers) {
    return answers.get(0) instanceof Answer.Amount first
        && IntStream.range(0, answers.size())
            .allMatch(at -> answers.get(at).equals(new Answer.Amount(first.amount() + at)));
  }
}
