package vantage.app.inventory;

/**
 * One object of an inventory. What the inventory does not say is null or empty, and never a default.
 *
 * @param id the accession number, which no other item of the inventory has
 * @param row the first row that lists it, as the spreadsheet numbers rows
 */
public record Item(
        String id, int row, Label label, Dimensions dimensions, Materials materials, Wishes wishes, Care care) {
    public Item inRow(int other) {
        return new Item(id, other, label, dimensions, materials, wishes, care);
    }

    Item with(Care other) {
        return new Item(id, row, label, dimensions, materials, wishes, other);
    }
}
