export class Castle {
  health = 20;
  soldiers = [];

  // A new list, with [power, distance] for each soldier.
  report() {
    return this.soldiers.map((soldier) => [soldier.power, soldier.distance]);
  }
}
