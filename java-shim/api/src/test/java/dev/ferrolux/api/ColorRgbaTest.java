package dev.ferrolux.api;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.ferrolux.api.render.ColorRgba;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ColorRgbaTest {
    @Test
    void rgbaHasRedInTheSignByte() {
        assertEquals(new ColorRgba(1, 0.4f, 0.2f, 0), ColorRgba.rgba(0xff663300));
        assertEquals(ColorRgba.WHITE, ColorRgba.rgba(-1));
    }

    @Test
    void rgbIsOpaqueWhateverItsTopByte() {
        assertEquals(new ColorRgba(0.2f, 0.4f, 0.6f, 1), ColorRgba.rgb(0x336699));
        assertEquals(new ColorRgba(0.2f, 0.4f, 0.6f, 1), ColorRgba.rgb(0x80336699));
    }

    @Test
    void everyPackedColourCanBePackedAgain() {
        new Random(1).ints(10_000).forEach(packed -> {
            ColorRgba color = ColorRgba.rgba(packed);
            int again = 0;
            for (float channel : new float[] {color.red(), color.green(), color.blue(), color.alpha()}) {
                again = again << 8 | Math.round(channel * 255);
            }
            assertEquals(packed, again);
        });
    }
}
