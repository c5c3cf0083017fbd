<ColorSet name="a"><Group><ColorSetEntry><RGB space="g10" r="1" g="0" b="0"/><Position row="0" column="1"/></ColorSetEntry></Group><ColorSetEntry><Lab L="50" a="1" b="2"/></ColorSetEntry></ColorSet>
