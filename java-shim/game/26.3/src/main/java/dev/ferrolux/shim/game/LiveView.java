package dev.ferrolux.shim.game;

import com.mojang.blaze3d.platform.InputConstants;
import dev.ferrolux.shim.lights.LiveText;
import net.minecraft.client.KeyMapping;
import net.minecraft.client.Minecraft;
import net.minecraft.client.gui.Font;
import net.minecraft.client.gui.GuiGraphicsExtractor;

/** The light counts in the corner of the screen, which F8 shows and hides. */
final class LiveView {
    private static final int MARGIN = 3;
    private static final int LINE_HEIGHT = 10;
    private static final int BACKDROP = 0xa0101018;
    private static final int INK = 0xffe8e8e8;

    private final KeyMapping key =
            new KeyMapping("key.ferrolux.live_view", InputConstants.KEY_F8, KeyMapping.Category.MISC);
    private boolean shown;

    void draw(GuiGraphicsExtractor graphics) {
        while (key.consumeClick()) {
            shown = !shown;
        }
        if (!shown) {
            return;
        }
        Font font = Minecraft.getInstance().font;
        int y = MARGIN;
        for (String line : LiveText.lines()) {
            graphics.fill(MARGIN - 1, y - 1, MARGIN + font.width(line) + 1, y - 1 + LINE_HEIGHT, BACKDROP);
            graphics.text(font, line, MARGIN, y, INK, false);
            y += LINE_HEIGHT;
        }
    }
}
