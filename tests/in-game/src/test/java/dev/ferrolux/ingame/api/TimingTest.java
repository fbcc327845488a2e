package dev.ferrolux.ingame.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrolux.api.render.light.client.PointLightHandle;
import java.util.DoubleSummaryStatistics;
import org.junit.jupiter.api.Test;

class TimingTest extends OnTheFloor {
    @Test
    void aLifetimeEndsTheLightAndItsHandleOnTime() {
        PointLightHandle flash = floor.add(Floor.lamp(0, 0).lifetime(8));
        floor.frame();
        flash.update(light -> light.brightness(2));
        assertTrue(floor.after(7).total() > 0 && flash.isAlive());
        floor.after(1).assertDark();
        assertFalse(flash.isAlive());
        assertEquals(0, lights.size());
    }

    @Test
    void aRenewedLightLivesOnEvenThroughALagSpike() {
        PointLightHandle held = floor.add(Floor.lamp(0, 0).lifetime(3));
        floor.frame();
        for (int ticks : new int[] {2, 2, 10, 2}) {
            held.renew();
            assertTrue(floor.after(ticks).total() > 0 && held.isAlive(), "after " + ticks + " ticks");
        }
        floor.after(3).assertDark();
    }

    @Test
    void aDifferentLifetimeRunsFromWhenItIsGiven() {
        PointLightHandle handle = floor.add(Floor.lamp(0, 0).lifetime(100));
        floor.frame();
        floor.after(50);
        handle.update(light -> light.lifetime(5));
        floor.frame();
        assertTrue(floor.after(4).total() > 0);
        floor.after(1).assertDark();
    }

    @Test
    void fadesRiseToTheFullLightAndFallWithinTheLifetime() {
        double full = steadyTotal();
        floor.add(Floor.lamp(0, 0).lifetime(10).fadeIn(4).fadeOut(4));
        double previous = floor.frame().total();
        assertEquals(0, previous);
        for (int tick = 1; tick <= 10; tick++) {
            double total = floor.after(1).total();
            assertEquals(tick <= 4 ? 1 : tick <= 6 ? 0 : -1, Double.compare(total, previous), "at tick " + tick);
            assertEquals(tick >= 4 && tick <= 6, total == full, "at tick " + tick);
            previous = total;
        }
        assertEquals(0, previous);
    }

    @Test
    void aClosedLightIsDeadAtOnceAndFadesByTheDescriptionGivenLast() {
        PointLightHandle handle = floor.add(Floor.lamp(0, 0));
        double full = floor.frame().total();
        handle.update(light -> light.fadeOut(6));
        handle.close();
        assertEquals(full, floor.frame().total());
        assertEquals(0, lights.size());
        double half = floor.after(3).total();
        assertTrue(0.1 * full < half && half < 0.6 * full, half + " of " + full);
        floor.after(3).assertDark();
    }

    @Test
    void flickerStaysWithinItsAmountAndDiffersBetweenLights() {
        PointLightHandle dimmest = floor.add(Floor.lamp(-5, 0).brightness(0.5f));
        int low = floor.frame().at(-5, 0);
        dimmest.set(Floor.lamp(-5, 0));
        int high = floor.frame().at(-5, 0);
        dimmest.update(light -> light.flicker(0.5f, 10));
        floor.add(Floor.lamp(5, 0).flicker(0.5f, 10));

        DoubleSummaryStatistics seen = new DoubleSummaryStatistics();
        DoubleSummaryStatistics balance = new DoubleSummaryStatistics();
        for (int frame = 0; frame < 30; frame++) {
            Floor.Glow glow = floor.after(2);
            seen.accept(glow.at(-5, 0));
            balance.accept(glow.centreX());
        }
        assertTrue(low <= seen.getMin() && seen.getMax() <= high, seen + " is not within " + low + " to " + high);
        assertTrue(seen.getMax() - seen.getMin() > (high - low) / 3.0, "it hardly flickers: " + seen);
        assertTrue(balance.getMax() - balance.getMin() > 0.3, "both flicker in step");
    }

    @Test
    void aSmoothLightThatIsSetEachTickMovesEvenlyAndAPlainOneJumps() {
        PointLightHandle handle = floor.add(Floor.lamp(-6, 0).smoothMotion(true));
        floor.frame().assertCentredAt(-6, 0);
        for (int x = -3; x <= 3; x += 3) {
            floor.game().tick();
            handle.set(Floor.lamp(x, 0).smoothMotion(true));
            for (float partialTick : new float[] {0.2f, 0.5f, 0.9f}) {
                floor.frame(partialTick).assertCentredAt(x - 3 + 3 * partialTick, 0);
            }
        }
        floor.game().tick();
        handle.set(Floor.lamp(8, 0));
        floor.frame(0.2f).assertCentredAt(8, 0);
    }

    @Test
    void timeStandsStillWhileTheGameIsPaused() {
        PointLightHandle handle =
                floor.add(Floor.lamp(0, 0).lifetime(6).fadeIn(4).flicker(0.5f, 20));
        floor.frame();
        Floor.Glow running = floor.after(2);
        floor.game().setPaused(true);
        floor.after(40).after().assertSameAs(running.after());
        assertTrue(running.total() > 0 && handle.isAlive());
    }

    private double steadyTotal() {
        PointLightHandle steady = floor.add(Floor.lamp(0, 0));
        double total = floor.frame().total();
        steady.close();
        return total;
    }
}
