package dev.ferrolux.shim.packs;

import dev.ferrolux.shim.jni.NativePacks;
import dev.ferrolux.shim.jni.Wire;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import net.minecraft.core.Holder;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.item.Item;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.state.BlockState;

/** Asks the engine once for the rule of each block state, item and entity type, and keeps its answers. */
final class Matches {
    private final long engine;
    private final BitSet askedStates = new BitSet();
    private final BitSet shiningStates = new BitSet();
    private final Map<Item, Integer> items = new IdentityHashMap<>();
    private final Map<EntityType<?>, EntityRules> entities = new IdentityHashMap<>();

    private record EntityRules(int plain, int onFire) {}

    Matches(long engine) {
        this.engine = engine;
    }

    void forget() {
        askedStates.clear();
        items.clear();
        entities.clear();
    }

    boolean shines(BlockState state) {
        int id = Block.getId(state);
        if (!askedStates.get(id)) {
            int rule = find(Wire.Packs.BLOCK, id, state.getBlock().builtInRegistryHolder(), state.toString());
            shiningStates.set(id, rule != NativePacks.NO_RULE);
            askedStates.set(id);
        }
        return shiningStates.get(id);
    }

    int ruleOf(ItemStack stack) {
        Item item = stack.getItem();
        Integer rule = items.get(item);
        if (rule == null) {
            rule = find(Wire.Packs.ITEM, 0, item.builtInRegistryHolder(), "");
            items.put(item, rule);
        }
        return rule;
    }

    int ruleOf(Entity entity) {
        EntityType<?> type = entity.getType();
        EntityRules rules = entities.get(type);
        if (rules == null) {
            rules = new EntityRules(
                    find(Wire.Packs.ENTITY, 0, type.builtInRegistryHolder(), "[on_fire=false]"),
                    find(Wire.Packs.ENTITY, 0, type.builtInRegistryHolder(), "[on_fire=true]"));
            entities.put(type, rules);
        }
        return entity.isOnFire() ? rules.onFire : rules.plain;
    }

    private int find(int subject, int stateId, Holder.Reference<?> holder, String state) {
        String tags = holder.tags().map(tag -> tag.location().toString()).collect(Collectors.joining(" "));
        return NativePacks.find(engine, subject, stateId, holder.getRegisteredName(), tags, state);
    }
}
