table:
  - name: Metric Conversions
    aliases: [Metric Conversion Table]
    lookup: Measure
    columns: [Equals]
    rows:
      == Length ==:
      Inch: 2.5cm
      Foot: 30cm
      Meter: 3 feet
      Mile: 1.6km
      Kilometer: 1,000m (0.62 miles)
      == Weight ==:
      Ounce: 28g
      Pound: 0.45kg
      Short ton: 0.9 metric tonnes
      == Volume ==:
      Fluid ounce: 28ml
      Pint: 0.57 liters
      Quart: 1.14 liters
      Gallon: 4.5 liters
      Cubic foot: 0.03 cubic meters
      == Temperature ==:
      Boiling point: 100°C (212°F)
      Freezing point: 0°C (32°F)
      Fahrenheit to Celsius: Take away 32, multiply by 5, then divide by 9
    notes:
      - The figures are rounded. The fluid ounce, pint, quart and gallon are imperial, not US.
    errata:
      - printed: 2.8 grams to the ounce
        used: 28 grams
        why: The figure is ten times too small.
      - printed: 0.9 tonnes to the imperial ton
        used: 0.9 tonnes to the short ton
        why: That is the US short ton. An imperial ton is about 1.02 tonnes.
