package dev.ferrolux.shim.packs;

import static dev.ferrolux.shim.jni.Wire.Bearer.*;

import dev.ferrolux.shim.jni.Channel;
import dev.ferrolux.shim.jni.NativePacks;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import net.minecraft.client.multiplayer.ClientLevel;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.decoration.ItemFrame;
import net.minecraft.world.entity.item.ItemEntity;
import net.minecraft.world.phys.Vec3;

/** The entities of a level that shine, or hold something that does. */
final class Bearers {
    /** Under {@code /tick freeze} game time stands still, yet players go on changing what they hold. */
    private static final int MOST_VIEWS_WITHOUT_SEARCH = 16;

    private static final class Bearer {
        private Entity entity;
        private int mount;
        private int rule;
    }

    private final Matches matches;
    private final Consumer<Entity> examiner = this::examine;
    /** The first {@code count} are in use. The others are kept, so that a search makes no garbage. */
    private final List<Bearer> bearers = new ArrayList<>();

    private int count;
    /** Null until a search has been made. */
    private ClientLevel searchedLevel;

    private long searchedAt;
    private int viewsSinceSearch;

    Bearers(Matches matches) {
        this.matches = matches;
    }

    /** Searches once a tick. Returns whether there are any. */
    boolean update(ClientLevel level) {
        long time = level.getGameTime();
        if (level != searchedLevel || time != searchedAt || ++viewsSinceSearch > MOST_VIEWS_WITHOUT_SEARCH) {
            forget();
            level.entitiesForRendering().forEach(examiner);
            searchedLevel = level;
            searchedAt = time;
            viewsSinceSearch = 0;
        }
        return count > 0;
    }

    void forget() {
        searchedLevel = null;
        while (count > 0) {
            bearers.get(--count).entity = null;
        }
    }

    void send(Channel channel, float partialTick) {
        for (int i = 0; i < count; i++) {
            Bearer bearer = bearers.get(i);
            if (!bearer.entity.isRemoved()) {
                send(channel, bearer, partialTick);
            }
        }
    }

    /** Reads first, so that an entity that throws leaves no half-written message. */
    private static void send(Channel channel, Bearer bearer, float partialTick) {
        Entity entity = bearer.entity;
        Vec3 feet = entity.getPosition(partialTick);
        Vec3 gaze = entity.getViewVector(partialTick);
        int id = entity.getId();
        channel.begin(TAG, BYTES)
                .putDoubles(FEET_AT, feet)
                .putFloats(GAZE_AT, gaze)
                .putFloat(WIDTH_AT, entity.getBbWidth())
                .putFloat(HEIGHT_AT, entity.getBbHeight())
                .putInt(ID_AT, id)
                .putInt(RULE_AT, bearer.rule)
                .putInt(MOUNT_AT, bearer.mount);
    }

    private void examine(Entity entity) {
        add(entity, BODY, matches.ruleOf(entity));
        if (entity instanceof LivingEntity holder) {
            add(entity, MAIN_HAND, matches.ruleOf(holder.getMainHandItem()));
            add(entity, OFF_HAND, matches.ruleOf(holder.getOffhandItem()));
        } else if (entity instanceof ItemEntity dropped) {
            add(entity, DROPPED, matches.ruleOf(dropped.getItem()));
        } else if (entity instanceof ItemFrame frame) {
            add(entity, FRAMED, matches.ruleOf(frame.getItem()));
        }
    }

    private void add(Entity entity, int mount, int rule) {
        if (rule == NativePacks.NO_RULE || entity.isSpectator()) {
            return;
        }
        if (count == bearers.size()) {
            bearers.add(new Bearer());
        }
        Bearer bearer = bearers.get(count++);
        bearer.entity = entity;
        bearer.mount = mount;
        bearer.rule = rule;
    }
}
