package dev.ferrolux.sandbox.world.block;

import dev.ferrolux.sandbox.world.block.Look.Motif;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** The built-in blocks. */
final class BlockTable {
    private static final int STONE = 0x808082;
    private static final int DEEPSLATE = 0x515157;
    private static final int DIRT = 0x86603F;
    private static final int GRASS = 0x6BA043;
    private static final int STEM = 0x4F8A32;
    private static final int WATER = 0x3466C8;
    private static final int IRON = 0xB4B6BA;
    private static final int OAK = 0xA8854F;

    private static final Map<String, BlockType> TYPES = new BlockTable().build();

    private final Map<String, BlockType> types = new LinkedHashMap<>();

    private BlockTable() {}

    /** By full name, with air first. */
    static Map<String, BlockType> types() {
        return TYPES;
    }

    private Map<String, BlockType> build() {
        addUnseen();
        addSoil();
        addRock();
        addOres();
        addMasonry();
        addWood();
        addDyed();
        addPlants();
        addLamps();
        addFittings();
        types.values().forEach(BlockType::createStates);
        Map<String, BlockType> all =
                new LinkedHashMap<>(Map.of(VoxelState.AIR.type().name(), VoxelState.AIR.type()));
        all.putAll(types);
        return Collections.unmodifiableMap(all);
    }

    private void addUnseen() {
        add("cave_air", Family.AIR, MapColour.NONE, Motif.PLAIN, 0);
        add("void_air", Family.AIR, MapColour.NONE, Motif.PLAIN, 0);
        add("barrier", Family.BARRIER, MapColour.NONE, Motif.PLAIN, 0);
        add("water", Family.FLUID, MapColour.WATER, Motif.LIQUID, WATER).holding(Fluid.WATER);
        add("bubble_column", Family.BUBBLES, MapColour.WATER, Motif.LIQUID, WATER)
                .holding(Fluid.WATER);
        add("lava", Family.FLUID, MapColour.FIRE, Motif.EMBERS, 0xD2500C, 0xFFB02E)
                .holding(Fluid.LAVA)
                .drawnAs(RenderLayer.SOLID)
                .glowing(15);
        add("ferrolux:unknown", Family.CUBE, MapColour.MAGENTA, Motif.CHECKS, 0xF000F0, 0x101010);
    }

    private void addSoil() {
        add("grass_block", Family.CUBE, MapColour.GRASS, Motif.TURF, DIRT, GRASS)
                .with(Property.flag("snowy"));
        add("podzol", Family.CUBE, MapColour.PODZOL, Motif.TURF, DIRT, 0x5E4020).with(Property.flag("snowy"));
        add("mycelium", Family.CUBE, MapColour.PURPLE, Motif.TURF, DIRT, 0x70646A)
                .with(Property.flag("snowy"));
        add("dirt_path", Family.PATH, MapColour.DIRT, Motif.TURF, DIRT, 0x9C8048);
        cube("dirt", MapColour.DIRT, Motif.GRAIN, DIRT);
        cube("coarse_dirt", MapColour.DIRT, Motif.GRAIN, 0x78563A);
        cube("rooted_dirt", MapColour.DIRT, Motif.GRAIN, 0x90684C);
        cube("packed_mud", MapColour.DIRT, Motif.GRAIN, 0x8E6A50);
        cube("soul_soil", MapColour.BROWN, Motif.GRAIN, 0x4C3A2E);
        cube("sand", MapColour.SAND, Motif.WEAVE, 0xDBCFA0);
        cube("red_sand", MapColour.ORANGE, Motif.WEAVE, 0xBE6824);
        cube("gravel", MapColour.STONE, Motif.GRAIN, 0x857F7C);
        cube("clay", MapColour.CLAY, Motif.WEAVE, 0xA0A6B4);
        cube("moss_block", MapColour.GREEN, Motif.GRAIN, 0x5A7030);
        cube("snow_block", MapColour.SNOW, Motif.PLAIN, 0xF4FAFA);
        cube("packed_ice", MapColour.ICE, Motif.ROCK, 0x8EB4F4);
        cube("blue_ice", MapColour.ICE, Motif.ROCK, 0x74A6F6);
        add("ice", Family.ICE, MapColour.ICE, Motif.LIQUID, 0x92B8F8);
        add("snow", Family.SNOW, MapColour.SNOW, Motif.PLAIN, 0xF4FAFA);
        add("moss_carpet", Family.CARPET, MapColour.GREEN, Motif.GRAIN, 0x5A7030);
    }

    private void addRock() {
        cube("bedrock", MapColour.STONE, Motif.COBBLES, 0x545454);
        cube("calcite", MapColour.TERRACOTTA_WHITE, Motif.ROCK, 0xDCDED8);
        cube("dripstone_block", MapColour.TERRACOTTA_BROWN, Motif.ROCK, 0x876C5C);
        cube("obsidian", MapColour.BLACK, Motif.COBBLES, 0x1E1630);
        cube("smooth_basalt", MapColour.BLACK, Motif.GRAIN, 0x49494F);
        cube("netherrack", MapColour.NETHER, Motif.COBBLES, 0x6C2C2C);
        cube("end_stone", MapColour.SAND, Motif.COBBLES, 0xDADE9E);
        cube("terracotta", MapColour.ORANGE, Motif.PLAIN, 0x985E44);
        cube("amethyst_block", MapColour.PURPLE, Motif.COBBLES, 0x8A64C4);
        cube("budding_amethyst", MapColour.PURPLE, Motif.COBBLES, 0x7C56B4);
        add("basalt", Family.PILLAR, MapColour.BLACK, Motif.BARK, 0x4A4A4E, 0x545458);
        add("deepslate", Family.PILLAR, MapColour.DEEPSLATE, Motif.STRATA, DEEPSLATE);
        add("pointed_dripstone", Family.DRIPSTONE, MapColour.TERRACOTTA_BROWN, Motif.SPIKE, 0x876C5C);
        crystal("small_amethyst_bud", 1);
        crystal("medium_amethyst_bud", 2);
        crystal("large_amethyst_bud", 4);
        crystal("amethyst_cluster", 5);
    }

    private void addOres() {
        ore("coal", 0x262628);
        ore("copper", 0xCE7A50);
        ore("iron", 0xD6AE90);
        ore("gold", 0xF8D84A);
        ore("lapis", 0x2650B8);
        ore("diamond", 0x62E6DC);
        ore("emerald", 0x2CCC62);
        ore("redstone", 0xDC1C14).forEach(type -> type.glowingWhen("lit", 9));
        cube("raw_copper_block", MapColour.ORANGE, Motif.COBBLES, 0xA06C50);
        cube("raw_iron_block", MapColour.RAW_IRON, Motif.COBBLES, 0xA8886C);
        cube("coal_block", MapColour.BLACK, Motif.ROCK, 0x161616);
        cube("iron_block", MapColour.METAL, Motif.PLAIN, 0xDCDCDC);
        cube("copper_block", MapColour.ORANGE, Motif.PLAIN, 0xC06C50);
        cube("gold_block", MapColour.GOLD, Motif.PLAIN, 0xF4D040);
        cube("diamond_block", MapColour.DIAMOND, Motif.PLAIN, 0x64E8E0);
        cube("emerald_block", MapColour.EMERALD, Motif.PLAIN, 0x2CC85A);
        cube("lapis_block", MapColour.LAPIS, Motif.ROCK, 0x20448C);
        cube("redstone_block", MapColour.FIRE, Motif.ROCK, 0xB01A08);
    }

    private void addMasonry() {
        List<Family> steps = List.of(Family.SLAB, Family.STAIRS);
        List<Family> all = List.of(Family.SLAB, Family.STAIRS, Family.WALL);
        carve(cube("stone", MapColour.STONE, Motif.ROCK, STONE), "stone", steps);
        carve(cube("smooth_stone", MapColour.STONE, Motif.PLAIN, 0xA0A0A0), "smooth_stone", List.of(Family.SLAB));
        carve(cube("quartz_block", MapColour.QUARTZ, Motif.PLAIN, 0xECE6DE), "quartz", steps);
        carve(cube("cobblestone", MapColour.STONE, Motif.COBBLES, 0x848484), "cobblestone", all);
        carve(cube("mossy_cobblestone", MapColour.STONE, Motif.COBBLES, 0x707C62), "mossy_cobblestone", all);
        carve(cube("cobbled_deepslate", MapColour.DEEPSLATE, Motif.COBBLES, DEEPSLATE), "cobbled_deepslate", all);
        carve(cube("andesite", MapColour.STONE, Motif.GRAIN, 0x89898A), "andesite", all);
        carve(cube("diorite", MapColour.QUARTZ, Motif.GRAIN, 0xBDBDBE), "diorite", all);
        carve(cube("granite", MapColour.DIRT, Motif.GRAIN, 0x966856), "granite", all);
        carve(cube("tuff", MapColour.TERRACOTTA_GRAY, Motif.GRAIN, 0x6C6E66), "tuff", all);
        carve(cube("sandstone", MapColour.SAND, Motif.ROCK, 0xD6CA98), "sandstone", all);
        carve(cube("red_sandstone", MapColour.ORANGE, Motif.ROCK, 0xB8621E), "red_sandstone", all);
        carve(cube("blackstone", MapColour.BLACK, Motif.ROCK, 0x2C262C), "blackstone", all);
        carve(cube("prismarine", MapColour.CYAN, Motif.COBBLES, 0x62A094), "prismarine", all);
        carve(cube("smooth_quartz", MapColour.QUARTZ, Motif.PLAIN, 0xECE6E0), "smooth_quartz", steps);
        carve(cube("smooth_sandstone", MapColour.SAND, Motif.PLAIN, 0xDED4A8), "smooth_sandstone", steps);
        carve(cube("polished_andesite", MapColour.STONE, Motif.PLAIN, 0x848886), "polished_andesite", steps);
        carve(cube("polished_diorite", MapColour.QUARTZ, Motif.PLAIN, 0xC2C2C4), "polished_diorite", steps);
        carve(cube("polished_granite", MapColour.DIRT, Motif.PLAIN, 0x9A6A58), "polished_granite", steps);
        carve(cube("polished_deepslate", MapColour.DEEPSLATE, Motif.PLAIN, 0x48484A), "polished_deepslate", all);
        carve(cube("purpur_block", MapColour.MAGENTA, Motif.MASONRY, 0xA87CA8), "purpur", steps);
        carve(cube("deepslate_bricks", MapColour.DEEPSLATE, Motif.MASONRY, 0x4A4A4C), "deepslate_brick", all);
        carve(cube("deepslate_tiles", MapColour.DEEPSLATE, Motif.MASONRY, 0x383838), "deepslate_tile", all);
        carve(cube("nether_bricks", MapColour.NETHER, Motif.MASONRY, 0x34181C), "nether_brick", all);
        carve(cube("end_stone_bricks", MapColour.SAND, Motif.MASONRY, 0xDAE0A2), "end_stone_brick", all);
        carve(cube("mud_bricks", MapColour.TERRACOTTA_LIGHT_GRAY, Motif.MASONRY, 0x8A6850), "mud_brick", all);
        cube("cracked_stone_bricks", MapColour.STONE, Motif.MASONRY, 0x767676);
        cube("chiseled_stone_bricks", MapColour.STONE, Motif.MASONRY, 0x7C7C7C);
        carve(cube("stone_bricks", MapColour.STONE, Motif.MASONRY, 0x868686), "stone_brick", all);
        carve(cube("mossy_stone_bricks", MapColour.STONE, Motif.MASONRY, 0x768068), "mossy_stone_brick", all);
        carve(add("bricks", Family.CUBE, MapColour.RED, Motif.BRICKS, 0x9C5442, 0xAAA094), "brick", all);
    }

    private void addWood() {
        wood("oak", MapColour.WOOD, OAK, 0x6C5432, 0x4C8A2A);
        wood("spruce", MapColour.PODZOL, 0x745532, 0x402A16, 0x3E6640);
        wood("birch", MapColour.SAND, 0xC4B27A, 0xD6D6CE, 0x689040);
        wood("jungle", MapColour.DIRT, 0xA27452, 0x58461C, 0x3C9A1C);
        wood("acacia", MapColour.ORANGE, 0xAA5A32, 0x686058, 0x6C8A24);
        wood("dark_oak", MapColour.BROWN, 0x462E16, 0x3C2E1A, 0x3C7420);
        wood("mangrove", MapColour.RED, 0x763630, 0x54432A, 0x5C8C24);
        wood("pale_oak", MapColour.QUARTZ, 0xE2D8D6, 0x584E4C, 0x767C74);
        wood("cherry", MapColour.TERRACOTTA_WHITE, 0xE0B2AA, 0x3A222E, 0xE6AAC4);
        add("azalea_leaves", Family.LEAVES, MapColour.PLANT, Motif.FOLIAGE, 0x5C762C);
        add("flowering_azalea_leaves", Family.LEAVES, MapColour.PLANT, Motif.FOLIAGE, 0x74743E);
    }

    private void addDyed() {
        for (Dye dye : Dye.values()) {
            String name = dye.name().toLowerCase(Locale.ROOT);
            MapColour colour = dye.mapColour();
            MapColour fired = MapColour.values()[MapColour.TERRACOTTA_WHITE.ordinal() + dye.ordinal()];
            cube(name + "_wool", colour, Motif.WEAVE, dye.rgb());
            cube(name + "_concrete", colour, Motif.PLAIN, dye.rgb());
            cube(name + "_terracotta", fired, Motif.PLAIN, fired.rgb());
            add(name + "_carpet", Family.CARPET, colour, Motif.WEAVE, dye.rgb());
            add(name + "_stained_glass", Family.GLASS, colour, Motif.STAINED, dye.rgb())
                    .dyed(dye)
                    .drawnAs(RenderLayer.TRANSLUCENT);
            add(name + "_stained_glass_pane", Family.PANE, MapColour.NONE, Motif.STAINED, dye.rgb())
                    .dyed(dye)
                    .drawnAs(RenderLayer.TRANSLUCENT);
        }
    }

    private void addPlants() {
        // Regions up to 1.20.2 call short grass "grass".
        Stream.of("grass", "short_grass", "fern").forEach(name -> plant(name, Family.PLANT, Motif.BLADES, GRASS));
        Stream.of("tall_grass", "large_fern").forEach(name -> plant(name, Family.TALL_PLANT, Motif.BLADES, GRASS));
        plant("dandelion", Family.PLANT, Motif.FLOWER, 0xFAD830);
        plant("poppy", Family.PLANT, Motif.FLOWER, 0xE03028);
        plant("cornflower", Family.PLANT, Motif.FLOWER, 0x5A78EA);
        plant("allium", Family.PLANT, Motif.FLOWER, 0xB878E8);
        plant("oxeye_daisy", Family.PLANT, Motif.FLOWER, 0xF0F0E4);
        plant("lily_of_the_valley", Family.PLANT, Motif.FLOWER, 0xF8F8F8);
        plant("blue_orchid", Family.PLANT, Motif.FLOWER, 0x30B0F0);
        plant("azure_bluet", Family.PLANT, Motif.FLOWER, 0xE0E8F0);
        plant("red_tulip", Family.PLANT, Motif.FLOWER, 0xD83828);
        plant("orange_tulip", Family.PLANT, Motif.FLOWER, 0xF08C28);
        plant("white_tulip", Family.PLANT, Motif.FLOWER, 0xF0F0F0);
        plant("pink_tulip", Family.PLANT, Motif.FLOWER, 0xECBCEC);
        plant("brown_mushroom", Family.PLANT, Motif.FLOWER, 0x98745C).glowing(1);
        plant("red_mushroom", Family.PLANT, Motif.FLOWER, 0xDC3430);
        plant("dead_bush", Family.PLANT, Motif.BLADES, 0x70502A);
        plant("bush", Family.PLANT, Motif.FOLIAGE, GRASS);
        plant("leaf_litter", Family.LITTER, Motif.FOLIAGE, 0x886038).with(Property.range("segment_amount", 1, 4));
        plant("wildflowers", Family.LITTER, Motif.FOLIAGE, 0xE8D070).with(Property.range("flower_amount", 1, 4));
        plant("pink_petals", Family.LITTER, Motif.FOLIAGE, 0xF4B4DC).with(Property.range("flower_amount", 1, 4));
        plant("sunflower", Family.TALL_PLANT, Motif.FLOWER, 0xF8C828);
        plant("peony", Family.TALL_PLANT, Motif.FLOWER, 0xE4B4F0);
        plant("spore_blossom", Family.PLANT, Motif.FLOWER, 0xDC68A4);
        plant("lilac", Family.TALL_PLANT, Motif.FLOWER, 0xC894D0);
        plant("rose_bush", Family.TALL_PLANT, Motif.FLOWER, 0xC82420);
        plant("sugar_cane", Family.PLANT, Motif.BARS, 0x90C064).with(Property.range("age", 0, 15));
        plant("cave_vines", Family.PLANT, Motif.FOLIAGE, 0x5C7030)
                .glowingWhen("berries", 14)
                .with(Property.range("age", 0, 25));
        plant("cave_vines_plant", Family.PLANT, Motif.FOLIAGE, 0x5C7030).glowingWhen("berries", 14);
        plant("azalea", Family.BUSH, Motif.FOLIAGE, 0x668030);
        plant("flowering_azalea", Family.BUSH, Motif.FOLIAGE, 0x7C7C48);
        plant("vine", Family.CREEPER, Motif.FOLIAGE, 0x3E7822);
        add("seagrass", Family.PLANT, MapColour.WATER, Motif.BLADES, 0x388420).holding(Fluid.WATER);
        add("kelp", Family.PLANT, MapColour.WATER, Motif.BLADES, 0x56822A)
                .holding(Fluid.WATER)
                .with(Property.range("age", 0, 25));
        add("kelp_plant", Family.PLANT, MapColour.WATER, Motif.FOLIAGE, 0x56822A)
                .holding(Fluid.WATER);
        add("tall_seagrass", Family.TALL_PLANT, MapColour.WATER, Motif.BLADES, 0x388420)
                .holding(Fluid.WATER);
        add("glow_lichen", Family.CREEPER, MapColour.GLOW_LICHEN, Motif.FOLIAGE, 0x74907E)
                .with(Property.flag("down"), Property.WATERLOGGED)
                .glowing(state -> state.shapes().drawn().isEmpty() ? 0 : 7);
    }

    private void addLamps() {
        flame("", 0xFFD860, 14, 15);
        flame("soul_", 0x6CE8F0, 10, 10);
        add("glowstone", Family.CUBE, MapColour.SAND, Motif.EMBERS, 0xA87438, 0xFFE8A8)
                .glowing(15);
        add("sea_lantern", Family.CUBE, MapColour.QUARTZ, Motif.EMBERS, 0x94BCB0, 0xE8F4EE)
                .glowing(15);
        add("shroomlight", Family.CUBE, MapColour.RED, Motif.EMBERS, 0xE47430, 0xFFC880)
                .glowing(15);
        add("redstone_lamp", Family.CUBE, MapColour.TERRACOTTA_ORANGE, Motif.EMBERS, 0x5C341C, 0xD8A060)
                .glowingWhen("lit", 15);
        add("jack_o_lantern", Family.CUBE, MapColour.ORANGE, Motif.BARK, 0xD88C20)
                .with(Property.FACING)
                .glowing(15);
        add("crying_obsidian", Family.CUBE, MapColour.BLACK, Motif.ORE, 0x1E1630, 0x8018E0)
                .glowing(10);
        add("magma_block", Family.CUBE, MapColour.NETHER, Motif.EMBERS, 0x501C14, 0xE87420)
                .glowing(3);
    }

    private void addFittings() {
        add("glass", Family.GLASS, MapColour.NONE, Motif.GLASS, 0xC8E4EA);
        add("glass_pane", Family.PANE, MapColour.NONE, Motif.GLASS, 0xC8E4EA);
        add("tinted_glass", Family.TINTED_GLASS, MapColour.GRAY, Motif.STAINED, 0x2E2832);
        add("iron_bars", Family.PANE, MapColour.NONE, Motif.BARS, IRON);
        add("iron_door", Family.DOOR, MapColour.METAL, Motif.DOOR, IRON);
        add("iron_trapdoor", Family.TRAPDOOR, MapColour.METAL, Motif.LATTICE, IRON);
        add("ladder", Family.LADDER, MapColour.NONE, Motif.RUNGS, OAK);
        add("rail", Family.RAIL, MapColour.NONE, Motif.RUNGS, 0x6C5432, IRON);
        add("spawner", Family.CAGE, MapColour.STONE, Motif.LATTICE, 0x283848);
        add("cobweb", Family.COBWEB, MapColour.WOOL, Motif.WEB, 0xE4E8EA);
        add("chest", Family.CHEST, MapColour.WOOD, Motif.PLANKS, 0xA47428);
        cube("bookshelf", MapColour.WOOD, Motif.PLANKS, 0x786038);
        cube("crafting_table", MapColour.WOOD, Motif.PLANKS, 0x886A40);
        cube("pumpkin", MapColour.ORANGE, Motif.BARK, 0xC47418);
        cube("melon", MapColour.LIGHT_GREEN, Motif.BARK, 0x709220);
        cube("sponge", MapColour.YELLOW, Motif.GRAIN, 0xC4C04C);
        add("hay_block", Family.PILLAR, MapColour.YELLOW, Motif.BARK, 0xA88A24);
        cube("bee_nest", MapColour.YELLOW, Motif.PLANKS, 0xCCA04A)
                .with(Property.FACING, Property.range("honey_level", 0, 5));
    }

    private List<BlockType> ore(String mineral, int rgb) {
        return List.of(
                add(mineral + "_ore", Family.CUBE, MapColour.STONE, Motif.ORE, STONE, rgb),
                add("deepslate_" + mineral + "_ore", Family.CUBE, MapColour.DEEPSLATE, Motif.ORE, DEEPSLATE, rgb));
    }

    private void crystal(String name, int light) {
        add(name, Family.CRYSTAL, MapColour.PURPLE, Motif.SPIKE, 0xB48CE4).glowing(light);
    }

    private void wood(String tree, MapColour colour, int timber, int bark, int leaf) {
        carve(
                cube(tree + "_planks", colour, Motif.PLANKS, timber),
                tree,
                List.of(Family.SLAB, Family.STAIRS, Family.FENCE, Family.FENCE_GATE));
        add(tree + "_log", Family.PILLAR, colour, Motif.BARK, bark, timber);
        add(tree + "_wood", Family.PILLAR, colour, Motif.BARK, bark);
        add("stripped_" + tree + "_log", Family.PILLAR, colour, Motif.BARK, timber);
        add(
                tree + "_leaves",
                Family.LEAVES,
                tree.equals("cherry") ? MapColour.PINK : MapColour.PLANT,
                Motif.FOLIAGE,
                leaf);
        add(tree + "_door", Family.DOOR, colour, Motif.DOOR, timber);
        add(tree + "_trapdoor", Family.TRAPDOOR, colour, Motif.LATTICE, timber);
    }

    private void flame(String prefix, int rgb, int torchLight, int lanternLight) {
        add(prefix + "torch", Family.TORCH, MapColour.NONE, Motif.TORCH, OAK, rgb)
                .glowing(torchLight);
        add(prefix + "wall_torch", Family.WALL_TORCH, MapColour.NONE, Motif.TORCH, OAK, rgb)
                .glowing(torchLight);
        add(prefix + "lantern", Family.LANTERN, MapColour.METAL, Motif.LANTERN, 0x444A58, rgb)
                .glowing(lanternLight);
    }

    private BlockType plant(String name, Family family, Motif motif, int rgb) {
        return add(name, family, MapColour.PLANT, motif, motif == Motif.FLOWER ? STEM : rgb, rgb);
    }

    /** Adds the slab, stairs and so on that are cut from a block. */
    private void carve(BlockType whole, String stem, List<Family> families) {
        Look look = whole.look();
        for (Family family : families) {
            add(
                    stem + "_" + family.name().toLowerCase(Locale.ROOT),
                    family,
                    whole.mapColour(),
                    look.motif(),
                    look.base(),
                    look.accent());
        }
    }

    private BlockType cube(String name, MapColour colour, Motif motif, int rgb) {
        return add(name, Family.CUBE, colour, motif, rgb);
    }

    private BlockType add(String name, Family family, MapColour colour, Motif motif, int rgb) {
        return add(name, family, colour, motif, rgb, rgb);
    }

    private BlockType add(String name, Family family, MapColour colour, Motif motif, int base, int accent) {
        BlockType type = new BlockType(
                name.contains(":") ? name : "minecraft:" + name, family, colour, new Look(motif, base, accent));
        types.put(type.name(), type);
        return type;
    }
}
