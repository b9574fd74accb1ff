package quint.client.internal.studio;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javax.swing.BorderFactory;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JSpinner;
import javax.swing.ScrollPaneConstants;
import javax.swing.SpinnerNumberModel;
import quint.effects.Deck;
import quint.effects.GameOption;
import quint.effects.GameSetup;
import quint.effects.Pack;
import quint.engine.PlayerId;

/** The sandbox's number of players, decks and options. It takes no room if the pack has none. */
final class SetupBar {
  private final Consumer<GameSetup> change;
  private final JPanel row = PlainSwing.row();
  private final JScrollPane scroller =
      new JScrollPane(
          row,
          ScrollPaneConstants.VERTICAL_SCROLLBAR_NEVER,
          ScrollPaneConstants.HORIZONTAL_SCROLLBAR_AS_NEEDED);

  SetupBar(Consumer<GameSetup> change) {
    this.change = change;
    scroller.setBorder(BorderFactory.createEmptyBorder());
  }

  JComponent component() {
    return scroller;
  }

  void show(Pack pack) {
    row.removeAll();
    if (pack.playerCounts().size() > 1) {
      add(
          "Players",
          "How many seats there are",
          menu(
              pack.playerCounts(),
              pack.setup().players(),
              count -> change.accept(new GameSetup(count, Map.of()))));
    }
    List<Deck> seated = pack.setup().decks();
    for (PlayerId seat : PlayerId.first(seated.size())) {
      add(
          "Deck " + seat.number(),
          "What player " + seat.number() + " brings",
          menu(
              pack.decks().stream().map(Deck::id).toList(),
              seated.get(seat.ordinal()).id(),
              id -> {
                List<Deck> decks = new ArrayList<>(seated);
                decks.set(seat.ordinal(), pack.deck(id).orElseThrow());
                change.accept(GameSetup.ofDecks(decks));
              }));
    }
    for (GameOption option : pack.options()) {
      String now = pack.setup().options().getOrDefault(option.name(), option.usual());
      Consumer<String> set = value -> change.accept(new GameSetup(0, Map.of(option.name(), value)));
      add(
          option.name(),
          option.about(),
          option.choices().isEmpty()
              ? spinner(option, now, set)
              : menu(option.choices(), now, set));
    }
    scroller.setVisible(row.getComponentCount() > 0);
    row.revalidate();
    row.repaint();
  }

  private void add(String name, String about, JComponent control) {
    control.getAccessibleContext().setAccessibleName(name);
    // Beginning with the name keeps Swing from taking the pack's words for HTML.
    control.setToolTipText(name + ": " + about);
    row.add(PlainSwing.label(name));
    row.add(control);
  }

  private static <T> JComponent menu(List<T> values, T now, Consumer<T> set) {
    JComboBox<T> menu = PlainSwing.menu("", String::valueOf);
    values.forEach(menu::addItem);
    menu.setSelectedItem(now);
    menu.addActionListener(event -> set.accept(values.get(menu.getSelectedIndex())));
    return menu;
  }

  private static JComponent spinner(GameOption option, String now, Consumer<String> set) {
    JSpinner spinner =
        new JSpinner(new SpinnerNumberModel(Integer.parseInt(now), option.min(), option.max(), 1));
    spinner.addChangeListener(event -> set.accept(spinner.getValue().toString()));
    return spinner;
  }
}
