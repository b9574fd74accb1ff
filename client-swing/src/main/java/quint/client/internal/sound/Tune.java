package quint.client.internal.sound;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.Function;

/**
 * Sections of melody over chords, the orders that they may come in, and ways to arrange them.
 *
 * @param sections each bar is its chord and then its melody's steps
 */
record Tune(
    List<List<String>> forms,
    Map<String, List<List<String>>> sections,
    List<Arrangement> calm,
    List<Arrangement> tense) {

  /** One bar of a performance. Which arrangement is heard is decided when the bar comes. */
  record Bar(Chord chord, List<String> melody, Arrangement calm, Arrangement tense) {}

  static Tune parse(List<List<List<String>>> blocks, Function<String, Instrument> instruments) {
    Tune tune = new Tune(new ArrayList<>(), new HashMap<>(), new ArrayList<>(), new ArrayList<>());
    for (List<List<String>> block : blocks) {
      List<String> heading = block.get(0);
      List<List<String>> body = block.subList(1, block.size());
      switch (heading.get(0)) {
        case "forms" -> tune.forms.addAll(body);
        case "section" -> tune.sections.put(heading.get(1), body);
        case "calm" -> tune.calm.add(Arrangement.parse(block, instruments));
        case "tense" -> tune.tense.add(Arrangement.parse(block, instruments));
        default -> throw new IllegalArgumentException("not a part of a tune: " + heading);
      }
    }
    return tune;
  }

  /** Picks a form, and gives each of its sections a different arrangement from the one before. */
  List<Bar> perform(Random random) {
    List<Arrangement> order = new ArrayList<>(calm);
    Collections.shuffle(order, random);
    List<String> form = forms.get(random.nextInt(forms.size()));
    List<Bar> bars = new ArrayList<>();
    for (int i = 0; i < form.size(); i++) {
      Arrangement quiet = order.get(i % order.size());
      Arrangement driving = tense.get(i % tense.size());
      for (List<String> bar : Objects.requireNonNull(sections.get(form.get(i)), form.get(i))) {
        bars.add(new Bar(Chord.parse(bar.get(0)), bar.subList(1, bar.size()), quiet, driving));
      }
    }
    return bars;
  }
}
