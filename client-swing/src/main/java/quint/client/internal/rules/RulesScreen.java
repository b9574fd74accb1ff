package quint.client.internal.rules;

import java.awt.event.KeyEvent;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.client.internal.app.OptionsDialog;
import quint.client.internal.ui.Button;
import quint.client.internal.ui.Key;
import quint.client.internal.ui.Page;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.TextPane;
import quint.client.internal.ui.TextPane.Paragraph;
import quint.client.internal.ui.Widget;
import quint.effects.GameOption;
import quint.effects.Pack;
import quint.effects.Presentation;
import quint.effects.internal.DeckRules;
import quint.effects.internal.words.English;
import quint.presenter.internal.DeckText;

/** A pack's rules, its cards, its symbols and the window's keys, a tab for each. */
public final class RulesScreen extends Page {
  private static final List<String> KEYS =
      List.of(
          "Arrows|Move about the table and read any card",
          "Tab|Go to the next thing that you can choose",
          "Enter, Space|Choose, or skip an animation",
          "1 to 9|Give the answer in that place",
          "Esc, right click|Take a choice back, or open the menu",
          "Z, Y|Undo, redo",
          "E, H|End the turn or pass, hint",
          "D, Shift+D|Look through your discards, or theirs",
          "S, N, P|Show the supply, the aid, the score sheet",
          "R, G|Rules, card gallery",
          "T|Timeline",
          "Ctrl+S, Ctrl+O|Save, load",
          "Ctrl+C, Ctrl+V|Copy, paste a position",
          "M, F11|Mute, full screen");

  private final Map<Button, Widget> tabs = new LinkedHashMap<>();
  private final Gallery gallery;
  private final TextPane rules = new TextPane("Rules");

  /** Opens on the rules, or on the card gallery. */
  public RulesScreen(Pack pack, boolean onGallery) {
    super(pack.presentation().title());
    Presentation words = pack.presentation();
    rules.append(Paragraph.heading(words.goal()));
    for (String paragraph : words.howToPlay()) {
      rules.append(Paragraph.plain(""));
      rules.append(Paragraph.plain(paragraph));
    }
    if (!pack.options().isEmpty() || pack.playerCounts().size() > 1) {
      rules.append(Paragraph.plain(""));
      rules.append(Paragraph.heading("In this game"));
      rules.append(Paragraph.plain("Players: " + pack.setup().players() + "."));
      for (GameOption option : pack.options()) {
        rules.append(Paragraph.plain(OptionsDialog.inForce(pack, option) + ". " + option.about()));
      }
    }
    DeckRules.of(pack)
        .ifPresent(
            legal -> {
              rules.append(Paragraph.plain(""));
              rules.append(
                  Paragraph.plain(
                      English.words(
                          "Each player brings a deck, and its list is open.", legal.text())));
            });
    DeckText.lists(pack)
        .forEach(
            (seat, cards) ->
                List.of(Paragraph.plain(""), Paragraph.heading(seat), Paragraph.plain(cards))
                    .forEach(rules::append));
    gallery = new Gallery(pack);
    tab("Rules", rules);
    tab("Cards", gallery);
    TextPane glossary = new TextPane("Symbols");
    glossary.set(Glossary.of(pack));
    if (!glossary.paragraphs().isEmpty()) {
      tab("Symbols", glossary);
    }
    tab("Keys", new KeyList());
    open(onGallery ? gallery : rules);
  }

  @Override
  protected void layout(Rect body) {
    Button.row(
        List.copyOf(tabs.keySet()), panel().moved(0, -Button.HEIGHT - 3).takeTop(Button.HEIGHT));
    tabs.values().forEach(tab -> tab.place(panel().inset(Pen.PADDING + 1)));
  }

  @Override
  protected void paintBody(Pen pen) {
    pen.panel(panel());
  }

  @Override
  protected String help() {
    return "R shows the rules and G the cards. Esc goes back.";
  }

  @Override
  protected Optional<Widget> firstFocus() {
    return gallery.isVisible()
        ? Optional.of(gallery.grid())
        : rules.isFocusable() ? Optional.of(rules) : super.firstFocus();
  }

  @Override
  protected boolean key(Key key) {
    Widget wanted =
        key.is(KeyEvent.VK_G)
            ? gallery
            : key.is(KeyEvent.VK_R) || key.is(KeyEvent.VK_F1) ? rules : null;
    if (wanted != null && wanted.isVisible()) {
      back();
    } else if (wanted != null) {
      open(wanted);
      firstFocus().ifPresent(Widget::focus);
    }
    return wanted != null;
  }

  private Rect panel() {
    return body().centered(470, 260).dropTop(Button.HEIGHT + 1);
  }

  private void tab(String label, Widget content) {
    tabs.put(add(new Button(label, () -> open(content))), content);
    add(content);
  }

  private void open(Widget content) {
    tabs.forEach(
        (button, tab) -> {
          tab.setVisible(tab.equals(content));
          button.setAdvised(tab.equals(content));
        });
  }

  private static final class KeyList extends Widget {
    @Override
    public String name() {
      return String.join(". ", KEYS).replace("|", ": ");
    }

    @Override
    protected void paint(Pen pen) {
      Rect line =
          box().centered(320, box().height()).takeTop(Math.min(14, box().height() / KEYS.size()));
      for (String entry : KEYS) {
        int bar = entry.indexOf('|');
        pen.right(PixelFont.BOLD, entry.substring(0, bar), line.takeLeft(100), Shade.INK);
        pen.left(PixelFont.TEXT, entry.substring(bar + 1), line.dropLeft(110), Shade.INK);
        line = line.moved(0, line.height());
      }
    }
  }
}
